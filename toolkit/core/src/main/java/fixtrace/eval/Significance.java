package fixtrace.eval;

import com.google.common.primitives.Doubles;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.MannWhitneyUTest;
import org.apache.commons.statistics.inference.PValueMethod;
import org.apache.commons.statistics.ranking.NaturalRanking;

/** Tests of whether two systems or classes differ, and of how much. All are two-sided. */
public final class Significance {
    public static final double LEVEL = 0.05;

    private static final int EXACT_UP_TO_GROUPS = 12;
    private static final int PERMUTATIONS = 4999;

    private Significance() {}

    /** A test's p-value, and the smallest that so many groups of rows allow, whatever the systems do. */
    public record PValue(double p, double least) {}

    /**
     * The p-value of a paired permutation test. If two systems were alike, it would not matter which one's outcomes a
     * group is given; so the outcomes of whole groups are swapped, in every way or in 4,999 random ways.
     */
    public static PValue permutation(Measure measure, Sample a, Sample b) {
        List<List<Outcome>> parts = new ArrayList<>();
        for (int i = 0; i < a.parts.size(); i++) {
            parts.add(side(a.parts.get(i).ranked, 0, measure));
            parts.get(i).addAll(side(b.parts.get(i).ranked, 1, measure));
        }
        Sample both = new Sample(parts, a.byPositives);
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
        double least = exact ? Math.min(1, 2.0 / rounds) : 1.0 / rounds;
        return new PValue(Double.isNaN(observed) ? Double.NaN : (double) asLarge / rounds, least);
    }

    /** Where only their order counts, ranks stand in for scores, so that the two systems' scales can be mixed. */
    private static List<Outcome> side(Outcome[] outcomes, int side, Measure measure) {
        double[] scores = Arrays.stream(outcomes).mapToDouble(Outcome::score).toArray();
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
    public static PValue mannWhitney(double[] a, double[] b) {
        if (a.length == 0 || b.length == 0) {
            return new PValue(Double.NaN, Double.NaN);
        }
        MannWhitneyUTest test = MannWhitneyUTest.withDefaults().with(PValueMethod.ASYMPTOTIC);
        // The p is least when each value is above all of as many others.
        double[] low = IntStream.range(0, a.length).asDoubleStream().toArray();
        double[] high = Arrays.stream(low).map(value -> value + a.length).toArray();
        return new PValue(test.test(a, b).getPValue(), test.test(low, high).getPValue());
    }

    /** Cliff's delta: how much more often a value of {@code a} exceeds one of {@code b} than the reverse, from -1 to 1. */
    public static double cliffsDelta(double[] a, double[] b) {
        return Arrays.stream(a)
                .flatMap(x -> Arrays.stream(b).map(y -> Math.signum(x - y)))
                .average()
                .orElse(Double.NaN);
    }

    /** The Fisher score of a feature: its variance between the two classes over its variance within them. 0 if it is constant. */
    public static double fisherScore(double[] positives, double[] negatives) {
        double mean =
                Arrays.stream(Doubles.concat(positives, negatives)).average().orElse(0);
        double between = 0;
        double within = 0;
        for (double[] values : List.of(positives, negatives)) {
            double own = Arrays.stream(values).average().orElse(0);
            between += values.length * (own - mean) * (own - mean);
            within += Arrays.stream(values).map(x -> (x - own) * (x - own)).sum();
        }
        return between == 0 ? 0 : between / within;
    }

    /** Holm's correction of a family of p-values. */
    public static List<PValue> holm(List<PValue> family) {
        double[] p = holm(family.stream().mapToDouble(PValue::p).toArray());
        double[] least = holm(family.stream().mapToDouble(PValue::least).toArray());
        return IntStream.range(0, p.length)
                .mapToObj(i -> new PValue(p[i], least[i]))
                .toList();
    }

    static double[] holm(double[] p) {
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
