package fixtrace.eval;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.MannWhitneyUTest;
import org.apache.commons.statistics.inference.PValueMethod;
import org.apache.commons.statistics.ranking.NaturalRanking;

/** Tests of whether two systems differ, and of how much. All are two-sided. */
public final class Significance {
    public static final double LEVEL = 0.05;

    private static final int EXACT_UP_TO_GROUPS = 12;
    private static final int PERMUTATIONS = 4999;

    private Significance() {}

    /**
     * The p-value of a paired permutation test. If two systems were alike, it would not matter which one's outcomes a
     * group is given; so the outcomes of whole groups are swapped, in every way or in 4,999 random ways.
     */
    public static double permutation(Measure measure, Sample a, Sample b) {
        List<List<Outcome>> parts = new ArrayList<>();
        for (int i = 0; i < a.parts().size(); i++) {
            parts.add(side(a.parts().get(i), 0, measure));
            parts.get(i).addAll(side(b.parts().get(i), 1, measure));
        }
        Sample both = a.with(parts);
        int groups = a.groups();
        boolean exact = groups <= EXACT_UP_TO_GROUPS;
        int rounds = exact ? 1 << groups : PERMUTATIONS + 1;
        SplittableRandom random = new SplittableRandom(0);
        int[] one = new int[2 * groups];
        int[] other = new int[2 * groups];
        double observed = 0;
        int asLarge = 0;
        for (int round = 0; round < rounds; round++) { // round 0 swaps nothing
            for (int group = 0; group < groups; group++) {
                int swapped = exact || round == 0 ? (round >> group) & 1 : random.nextInt() & 1;
                one[2 * group] = other[2 * group + 1] = 1 - swapped;
                one[2 * group + 1] = other[2 * group] = swapped;
            }
            double difference = Math.abs(both.of(measure, one) - both.of(measure, other));
            observed = round == 0 ? difference : observed;
            asLarge += difference >= observed - 1e-12 ? 1 : 0;
        }
        return Double.isNaN(observed) ? Double.NaN : (double) asLarge / rounds;
    }

    /** The smallest p that {@link #permutation} can give for so many groups, whatever the systems do. */
    public static double leastPermutation(int groups) {
        return groups <= EXACT_UP_TO_GROUPS ? Math.min(1, 2.0 / (1 << groups)) : 1.0 / (PERMUTATIONS + 1);
    }

    /** The p that {@link #mannWhitney} gives when each of so many values is above all of as many others. */
    public static double leastMannWhitney(int values) {
        return mannWhitney(
                IntStream.range(0, values).asDoubleStream().toArray(),
                IntStream.range(values, 2 * values).asDoubleStream().toArray());
    }

    /** Where only their order counts, ranks stand in for scores, so that the two systems' scales can be mixed. */
    private static List<Outcome> side(List<Outcome> outcomes, int side, Measure measure) {
        double[] scores = outcomes.stream().mapToDouble(Outcome::score).toArray();
        double[] values =
                measure == Measure.MEAN || measure == Measure.SUM ? scores : new NaturalRanking().apply(scores);
        List<Outcome> sided = new ArrayList<>();
        for (Outcome row : outcomes) {
            sided.add(new Outcome(
                    row.label(), row.predicted(), values[sided.size()], row.size(), 2 * row.group() + side));
        }
        return sided;
    }

    /** The Mann-Whitney U test by the normal approximation, corrected for ties and continuity, as in SupBCFinder. */
    public static double mannWhitney(double[] a, double[] b) {
        if (a.length == 0 || b.length == 0) {
            return Double.NaN;
        }
        return MannWhitneyUTest.withDefaults()
                .with(PValueMethod.ASYMPTOTIC)
                .test(a, b)
                .getPValue();
    }

    /** Cliff's delta: how much more often a value of {@code a} exceeds one of {@code b} than the reverse, from -1 to 1. */
    public static double cliffsDelta(double[] a, double[] b) {
        return Arrays.stream(a)
                .flatMap(x -> Arrays.stream(b).map(y -> Math.signum(x - y)))
                .average()
                .orElse(Double.NaN);
    }

    /** Holm's correction of a family of p-values. */
    public static double[] holm(double[] p) {
        int[] order =
                IntStream.range(0, p.length).filter(i -> !Double.isNaN(p[i])).toArray();
        IntArrays.stableSort(order, (i, j) -> Double.compare(p[i], p[j]));
        double[] corrected = p.clone();
        double largest = 0;
        for (int rank = 0; rank < order.length; rank++) {
            largest = Math.max(largest, Math.min(1, (order.length - rank) * p[order[rank]]));
            corrected[order[rank]] = largest;
        }
        return corrected;
    }
}
