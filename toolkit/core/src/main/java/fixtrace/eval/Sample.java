package fixtrace.eval;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/**
 * The outcomes of one system in several parts, such as folds or seeds. A measure is the mean over the parts. A part with one
 * class has no order to get right, so it does not count in a measure that {@link Measure#ranks}.
 */
public final class Sample {
    final List<Outcomes> parts;
    final boolean byPositives;
    private final int groups;

    /** Of parts that count alike. */
    public Sample(Collection<List<Outcome>> parts) {
        this(parts, false);
    }

    /** @param byPositives a part counts as often as it has positives, so that one with a few rows cannot sway the mean */
    public Sample(Collection<List<Outcome>> parts, boolean byPositives) {
        this.parts = parts.stream().map(Outcomes::new).toList();
        this.byPositives = byPositives;
        this.groups = this.parts.stream().mapToInt(Outcomes::groups).max().orElse(0);
    }

    /** How many independent groups of rows it has. */
    public int groups() {
        return groups;
    }

    /** NaN if no part counts. */
    public double of(Measure measure) {
        return of(measure, Outcomes.once(groups));
    }

    /** The measure on each part that counts. */
    public double[] each(Measure measure) {
        return parts.stream()
                .filter(part -> weight(part, measure, part.unweighted()) > 0)
                .mapToDouble(measure::of)
                .toArray();
    }

    /** How many parts do not count in the measure. */
    public int leftOut(Measure measure) {
        return parts.size() - each(measure).length;
    }

    /** @param drawn how often each group counts */
    double of(Measure measure, int[] drawn) {
        if (parts.size() == 1 && !measure.ranks()) {
            return measure.of(parts.get(0), drawn);
        }
        double[] terms = new double[parts.size()];
        double total = 0;
        for (int i = 0; i < terms.length; i++) {
            double weight = weight(parts.get(i), measure, drawn);
            terms[i] = weight == 0 ? 0 : weight * measure.of(parts.get(i), drawn);
            total += weight;
        }
        return Arrays.stream(terms).sum() / total;
    }

    /** A part counts as often as its rows were drawn, so a fold that is one group drops out when that group does. */
    private double weight(Outcomes part, Measure measure, int[] drawn) {
        double positives = part.count(true, drawn);
        double negatives = part.count(false, drawn);
        if (measure.ranks() && (positives == 0 || negatives == 0)) {
            return 0;
        }
        return byPositives ? positives : (positives + negatives) / part.ranked.length;
    }
}
