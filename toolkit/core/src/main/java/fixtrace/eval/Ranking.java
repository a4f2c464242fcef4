package fixtrace.eval;

/** The measures that look at the order of scores rather than at decisions. */
public final class Ranking {
    private double positives;
    private double negatives;
    private double size;
    private double sum;

    private Ranking() {}

    /** Sums a term over the steps of the ranking. The term sees the totals before its step. */
    private static Ranking sum(Outcomes outcomes, int[] weights, Term term) {
        Ranking above = new Ranking();
        outcomes.descend(weights, (positives, negatives, size) -> {
            above.sum += term.of(above, positives, negatives, size);
            above.positives += positives;
            above.negatives += negatives;
            above.size += size;
        });
        return above;
    }

    private interface Term {
        double of(Ranking above, double positives, double negatives, double size);
    }

    static double auc(Outcomes outcomes, int[] weights) {
        Term beaten = (above, positives, negatives, size) -> negatives * (above.positives + positives / 2);
        Ranking all = sum(outcomes, weights, beaten);
        return all.sum / (all.positives * all.negatives);
    }

    static double averagePrecision(Outcomes outcomes, int[] weights) {
        Ranking all = sum(outcomes, weights, (above, positives, negatives, size) -> {
            double found = above.positives + positives;
            return positives * found / (above.positives + above.negatives + positives + negatives);
        });
        return all.sum / all.positives;
    }

    /** A row counts only if it fits the budget whole. Tied rows that straddle it count in proportion. */
    public static double foundWithin(double share, Outcomes outcomes, int[] weights) {
        double budget = share * sum(outcomes, weights, (above, positives, negatives, size) -> 0).size;
        Ranking all = sum(outcomes, weights, (above, positives, negatives, size) -> {
            if (above.size + size <= budget) {
                return positives;
            }
            double rows = positives + negatives;
            return above.size >= budget ? 0 : positives * Math.floor(rows * (budget - above.size) / size) / rows;
        });
        return all.sum / all.positives;
    }
}
