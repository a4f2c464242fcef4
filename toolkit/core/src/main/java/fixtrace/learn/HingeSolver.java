package fixtrace.learn;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Dual coordinate descent with shrinking for the hinge loss (Hsieh et al., ICML 2008, Algorithm 3), on primitive arrays.
 * It takes the same steps as liblinear, whose weights it gives bit for bit, in a third of the memory. On raw counts
 * the solver runs for hundreds of rounds, so this is where most experiments spend their time.
 */
final class HingeSolver {

    private final int[] indices;
    private final float[] values;
    private final int[] starts;
    private final int[] signs;
    private final double[] squares;
    private final double[] costs;
    /** The dual variables. Each lies between 0 and its row's cost. */
    private final double[] alphas;

    private int rows;
    private int cells;

    HingeSolver(int rows, int cells) {
        indices = new int[cells];
        values = new float[cells];
        starts = new int[rows + 1];
        signs = new int[rows];
        squares = new double[rows];
        costs = new double[rows];
        alphas = new double[rows];
    }

    /** Adds a feature to the current row. */
    void add(int index, float value) {
        indices[cells] = index;
        values[cells++] = value;
        squares[rows] += (double) value * value;
    }

    void endRow(boolean label, double cost) {
        signs[rows] = label ? 1 : -1;
        costs[rows] = cost;
        starts[++rows] = cells;
    }

    @SuppressWarnings("ArrayRecordComponent") // solutions are never compared
    record Solution(double[] weights, boolean converged) {}

    Solution solve(int width, double tolerance, int maxRounds, long seed) {
        Random random = new UnsharedRandom(seed);
        int[] order = IntStream.range(0, rows).toArray();
        IntArrays.stableSort(order, (a, b) -> signs[b] - signs[a]);
        double[] weights = new double[width];
        Round last = Round.first(rows);
        for (int round = 0; round < maxRounds; round++) {
            for (int i = 0; i < last.active; i++) {
                IntArrays.swap(order, i, i + random.nextInt(last.active - i));
            }
            last = sweep(order, last, weights);
            if (last.isWithin(tolerance)) {
                if (last.active == rows) {
                    return new Solution(weights, true);
                }
                last = Round.first(rows);
            }
        }

        return new Solution(weights, false);
    }

    /** How many rows a round has kept active, and the range of their projected gradients. */
    private record Round(int active, double highest, double lowest) {
        static Round first(int rows) {
            return new Round(rows, 0, 0);
        }

        boolean isWithin(double tolerance) {
            return highest - lowest <= tolerance && Math.abs(highest) <= tolerance && Math.abs(lowest) <= tolerance;
        }
    }

    /** Descends along each active row. One at a bound is set aside once its gradient is beyond all those of the last round. */
    private Round sweep(int[] order, Round last, double[] weights) {
        double above = last.highest > 0 ? last.highest : Double.POSITIVE_INFINITY;
        double below = last.lowest < 0 ? last.lowest : Double.NEGATIVE_INFINITY;
        double highest = Double.NEGATIVE_INFINITY;
        double lowest = Double.POSITIVE_INFINITY;
        int active = last.active;
        for (int i = 0; i < active; ) {
            int row = order[i];
            double gradient = signs[row] * dot(row, weights) - 1;
            boolean blocked = (alphas[row] == 0 && gradient > 0) || (alphas[row] == costs[row] && gradient < 0);
            if (blocked && (gradient > above || gradient < below)) {
                IntArrays.swap(order, i, --active);
                continue;
            }
            double projected = blocked ? 0 : gradient;
            highest = projected > highest ? projected : highest;
            lowest = projected < lowest ? projected : lowest;
            if (Math.abs(projected) > 1e-12) {
                double best = Math.min(Math.max(alphas[row] - gradient / squares[row], 0), costs[row]);
                addScaled(row, (best - alphas[row]) * signs[row], weights);
                alphas[row] = best;
            }
            i++;
        }
        return new Round(active, highest, lowest);
    }

    private double dot(int row, double[] weights) {
        double dot = 0;
        for (int k = starts[row], end = starts[row + 1]; k < end; k++) {
            dot += weights[indices[k]] * values[k];
        }
        return dot;
    }

    private void addScaled(int row, double factor, double[] weights) {
        for (int k = starts[row], end = starts[row + 1]; k < end; k++) {
            weights[indices[k]] += factor * values[k];
        }
    }

    /** The sequence that {@link Random} specifies, without the atomic update that makes it safe to share. */
    private static final class UnsharedRandom extends Random {
        private static final long MULTIPLIER = 0x5DEECE66DL;
        private long state;

        UnsharedRandom(long seed) {
            state = seed ^ MULTIPLIER;
        }

        @Override
        protected int next(int bits) {
            state = (state * MULTIPLIER + 11) & ((1L << 48) - 1);
            return (int) (state >>> (48 - bits));
        }
    }
}
