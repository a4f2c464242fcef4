package fixtrace.eval;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The outcomes of one system in several parts, such as folds or seeds. A measure is the mean over the parts. A part with one
 * class has no order to get right, so it does not count in a measure that {@link Measure#ranks}.
 */
public final class Sample {
    private final List<List<Outcome>> parts;
    private final List<Outcomes> arranged;
    private final boolean byPositives;
    private final int groups;

    /** Of parts that count alike. */
    public Sample(Collection<List<Outcome>> parts) {
        this(parts, false);
    }

    /** @param byPositives a part counts as often as it has positives, so that one with a few rows cannot sway the mean */
    public Sample(Collection<List<Outcome>> parts, boolean byPositives) {
        this.parts = List.copyOf(parts);
        this.arranged = parts.stream().map(Outcomes::new).toList();
        this.byPositives = byPositives;
        this.groups = arranged.stream()
                .mapToInt(part -> part.unweighted().length)
                .max()
                .orElse(0);
    }

    List<List<Outcome>> parts() {
        return parts;
    }

    /** Other parts, averaged in the same way. */
    Sample with(List<List<Outcome>> others) {
        return new Sample(others, byPositives);
    }

    /** How many independent groups of rows it has. */
    public int groups() {
        return groups;
    }

    /** NaN if no part counts. */
    public double of(Measure measure) {
        return of(measure, once());
    }

    /** The measure on each part that counts. */
    public double[] each(Measure measure) {
        int[] once = once();
        return IntStream.range(0, parts.size())
                .filter(part -> weight(part, measure, once) > 0)
                .mapToDouble(part -> measure.of(arranged.get(part), once))
                .toArray();
    }

    /** How many parts do not count in the measure. */
    public int leftOut(Measure measure) {
        return parts.size() - each(measure).length;
    }

    /** @param drawn how often each group counts */
    double of(Measure measure, int[] drawn) {
        if (parts.size() == 1 && !measure.ranks()) {
            return measure.of(arranged.get(0), drawn);
        }
        double[] terms = new double[parts.size()];
        double total = 0;
        for (int part = 0; part < terms.length; part++) {
            double weight = weight(part, measure, drawn);
            terms[part] = weight == 0 ? 0 : weight * measure.of(arranged.get(part), drawn);
            total += weight;
        }
        return Arrays.stream(terms).sum() / total;
    }

    /** A part counts as often as its rows were drawn, so a fold that is one group drops out when that group does. */
    private double weight(int part, Measure measure, int[] drawn) {
        double positives = arranged.get(part).count(true, drawn);
        double negatives = arranged.get(part).count(false, drawn);
        if (measure.ranks() && (positives == 0 || negatives == 0)) {
            return 0;
        }
        return byPositives
                ? positives
                : (positives + negatives) / parts.get(part).size();
    }

    private int[] once() {
        int[] once = new int[groups];
        Arrays.fill(once, 1);
        return once;
    }
}
