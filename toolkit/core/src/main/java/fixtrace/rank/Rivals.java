package fixtrace.rank;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** One merit of all candidates of a query, to compare each with the others. More is better, and 0 is no merit at all. */
public final class Rivals {
    private final double[] merits;
    private double best;
    private double second;

    public <C> Rivals(List<C> candidates, ToDoubleFunction<C> merit) {
        merits = candidates.stream().mapToDouble(merit).toArray();
        for (double each : merits) {
            second = Math.max(second, Math.min(best, each));
            best = Math.max(best, each);
        }
    }

    /** The merit of the candidate at a position. */
    public double merit(int position) {
        return merits[position];
    }

    /** How far it is above the best other candidate, or above 0 if no other has any merit. Negative if it is behind. */
    public double lead(int position) {
        return merits[position] - (merits[position] == best ? second : best);
    }

    /** From 1. Candidates that tie have the same rank. */
    public int rank(int position) {
        double own = merits[position];
        return 1 + (int) Arrays.stream(merits).filter(other -> other > own).count();
    }

    /** Its merit over the best one; 0 if none has any. */
    public double shareOfBest(int position) {
        return best == 0 ? 0 : merits[position] / best;
    }
}
