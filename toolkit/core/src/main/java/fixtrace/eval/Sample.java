package fixtrace.eval;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** The outcomes of one system in several parts, such as folds or seeds. A measure is the mean over the parts. */
public final class Sample {
    private final List<List<Outcome>> parts;
    private final List<Outcomes> arranged;
    private final int groups;

    public Sample(Collection<List<Outcome>> parts) {
        this.parts = List.copyOf(parts);
        this.arranged = parts.stream().map(Outcomes::new).toList();
        this.groups = arranged.stream()
                .mapToInt(part -> part.unweighted().length)
                .max()
                .orElse(0);
    }

    List<List<Outcome>> parts() {
        return parts;
    }

    /** How many independent groups of rows it has. */
    public int groups() {
        return groups;
    }

    public double of(Measure measure) {
        return Arrays.stream(each(measure)).sum() / parts.size();
    }

    /** The measure on each part. */
    public double[] each(Measure measure) {
        return arranged.stream().mapToDouble(measure::of).toArray();
    }

    /** A part counts as often as its rows were drawn, so a fold that is one group drops out when that group does. */
    double of(Measure measure, int[] weights) {
        if (arranged.size() == 1) {
            return measure.of(arranged.get(0), weights);
        }
        double sum = 0;
        double total = 0;
        for (int i = 0; i < arranged.size(); i++) {
            double drawn =
                    Measure.ROWS.of(arranged.get(i), weights) / parts.get(i).size();
            sum += drawn == 0 ? 0 : drawn * measure.of(arranged.get(i), weights);
            total += drawn;
        }
        return sum / total;
    }
}
