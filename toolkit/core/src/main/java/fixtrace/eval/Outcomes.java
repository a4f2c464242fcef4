package fixtrace.eval;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Outcomes arranged so that they can be measured quickly and many times over, under any weighting of their groups. A
 * weight of 2 counts a group's rows twice, and 0 leaves them out: that is all that resampling needs.
 */
public final class Outcomes {
    /** From the highest score to the lowest. */
    final Outcome[] ranked;
    /** For each cell of the confusion matrix, the group of each row in it. */
    private final int[][] cells = new int[4][];

    public Outcomes(List<Outcome> outcomes) {
        ranked = outcomes.stream()
                .sorted(Comparator.comparingDouble(Outcome::score).reversed())
                .toArray(Outcome[]::new);
        for (int i = 0; i < cells.length; i++) {
            int cell = i;
            cells[i] = outcomes.stream()
                    .filter(outcome -> cell(outcome.label(), outcome.predicted()) == cell)
                    .mapToInt(Outcome::group)
                    .toArray();
        }
    }

    private static int cell(boolean label, boolean predicted) {
        return (label ? 2 : 0) + (predicted ? 1 : 0);
    }

    int groups() {
        return Arrays.stream(ranked).mapToInt(Outcome::group).max().orElse(-1) + 1;
    }

    /** Weights that count every row once. */
    public int[] unweighted() {
        return once(groups());
    }

    static int[] once(int groups) {
        return IntStream.generate(() -> 1).limit(groups).toArray();
    }

    /** The rows in one cell of the confusion matrix. */
    double count(boolean label, boolean predicted, int[] weights) {
        int count = 0;
        for (int group : cells[cell(label, predicted)]) {
            count += weights[group];
        }
        return count;
    }

    double count(boolean label, int[] weights) {
        return count(label, true, weights) + count(label, false, weights);
    }

    double sum(int[] weights) {
        double sum = 0;
        for (Outcome outcome : ranked) {
            sum += weights[outcome.group()] * outcome.score();
        }
        return sum;
    }

    /**
     * Sums a term over the steps from the highest score to the lowest. Rows with equal scores are one step, since their order
     * means nothing. The term sees the totals before its step.
     */
    private Totals descend(int[] weights, Term term) {
        Totals above = new Totals();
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

    private static final class Totals {
        double positives;
        double negatives;
        double size;
        double sum;
    }

    private interface Term {
        double of(Totals above, double positives, double negatives, double size);
    }

    double auc(int[] weights) {
        Term beaten = (above, positives, negatives, size) -> negatives * (above.positives + positives / 2);
        Totals all = descend(weights, beaten);
        return all.sum / (all.positives * all.negatives);
    }

    double averagePrecision(int[] weights) {
        Totals all = descend(weights, (above, positives, negatives, size) -> {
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
            fold.descend(fold.unweighted(), (above, positives, negatives, size) -> {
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
    public double foundWithin(double share, int[] weights) {
        double budget = share * descend(weights, (above, positives, negatives, size) -> 0).size;
        Totals all = descend(weights, (above, positives, negatives, size) -> {
            if (above.size + size <= budget) {
                return positives;
            }
            double rows = positives + negatives;
            return above.size >= budget ? 0 : positives * Math.floor(rows * (budget - above.size) / size) / rows;
        });
        return all.sum / all.positives;
    }
}
