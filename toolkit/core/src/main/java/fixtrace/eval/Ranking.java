package fixtrace.eval;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The measures that look at the order of scores rather than at decisions. */
public final class Ranking {
    private double positives;
    private double negatives;
    private double size;
    private double sum;

    private Ranking() {}

    /**
     * Sums a term over the steps from the highest score to the lowest. Rows with equal scores are one step, since their order
     * means nothing. The term sees the totals before its step.
     */
    private static Ranking sum(Outcomes outcomes, int[] weights, Term term) {
        Outcome[] ranked = outcomes.ranked;
        Ranking above = new Ranking();
        int at = 0;
        while (at < ranked.length) {
            double score = ranked[at].score();
            double positives = 0;
            double rows = 0;
            double size = 0;
            do {
                Outcome outcome = ranked[at++];
                double weight = weights[outcome.group()];
                positives += outcome.label() ? weight : 0;
                rows += weight;
                size += weight * outcome.size();
            } while (at < ranked.length && ranked[at].score() == score);
            above.sum += rows == 0 ? 0 : term.of(above, positives, rows - positives, size);
            above.positives += positives;
            above.negatives += rows - positives;
            above.size += size;
        }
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

    /**
     * The mean precision-recall curve of the folds that have both classes, at so many even steps of recall. Each step has the
     * mean precision on the way to it, so the area under the steps is the folds' mean average precision.
     */
    public static SortedMap<Double, Double> precisionByRecall(List<List<Outcome>> folds, int steps) {
        List<Outcomes> ranked = folds.stream()
                .filter(fold -> fold.stream().map(Outcome::label).distinct().count() == 2)
                .map(Outcomes::new)
                .toList();
        SortedMap<Double, Double> curve = new TreeMap<>();
        for (Outcomes fold : ranked) {
            double stepsPerPositive = steps / Measure.POSITIVES.of(fold);
            sum(fold, fold.unweighted(), (above, positives, negatives, size) -> {
                double found = above.positives + positives;
                double precision = found / (found + above.negatives + negatives);
                double from = above.positives * stepsPerPositive;
                double to = Math.min(steps, found * stepsPerPositive);
                for (int step = (int) from; step < to; step++) {
                    double covered = Math.min(to, step + 1) - Math.max(from, step);
                    curve.merge((step + 1.0) / steps, covered * precision / ranked.size(), Double::sum);
                }
                return 0;
            });
        }
        return curve;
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
