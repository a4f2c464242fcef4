package fixtrace.eval;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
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
}
