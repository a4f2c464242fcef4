package fixtrace.eval;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Outcomes arranged so that they can be measured quickly and many times over, under any weighting of their groups. A
 * weight of 2 counts a group's rows twice, and 0 leaves them out: that is all that resampling needs.
 */
public final class Outcomes {
    private final Outcome[] ranked;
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

    /** Rows with equal scores are passed together, since their order means nothing. */
    @FunctionalInterface
    public interface Step {
        void accept(double positives, double negatives, double size);
    }

    private static int cell(boolean label, boolean predicted) {
        return (label ? 2 : 0) + (predicted ? 1 : 0);
    }

    /** Weights that count every row once. */
    public int[] unweighted() {
        int[] weights =
                new int[Arrays.stream(ranked).mapToInt(Outcome::group).max().orElse(-1) + 1];
        Arrays.fill(weights, 1);
        return weights;
    }

    /** The rows in one cell of the confusion matrix. */
    public double count(boolean label, boolean predicted, int[] weights) {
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

    /** Walks from the highest score to the lowest. */
    public void descend(int[] weights, Step step) {
        int at = 0;
        while (at < ranked.length) {
            double score = ranked[at].score();
            long positives = 0;
            long rows = 0;
            long size = 0;
            do {
                Outcome outcome = ranked[at++];
                long weight = weights[outcome.group()];
                positives += outcome.label() ? weight : 0;
                rows += weight;
                size += weight * outcome.size();
            } while (at < ranked.length && ranked[at].score() == score);
            if (rows > 0) {
                step.accept((double) positives, (double) (rows - positives), (double) size);
            }
        }
    }
}
