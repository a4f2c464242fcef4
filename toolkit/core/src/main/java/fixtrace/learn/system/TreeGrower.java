package fixtrace.learn.system;

import com.google.common.primitives.Floats;
import fixtrace.learn.FeatureIndex.ViewTerm;
import fixtrace.learn.Rows;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Grows the trees of {@link Boosting}. Features are cut into quantiles once, and each tree sees half of them. */
final class TreeGrower {
    // Set by hand: quantiles per feature, the penalty on a leaf's value, and a leaf's least weight.
    private static final int BINS = 48;
    private static final double L2 = 5;
    private static final double LEAST_CURVATURE = 1;

    private final Boosting settings;
    private final Random random;

    /** For each feature, the highest value of each bin but the last, and each row's bin. */
    private final float[][] edges;

    private final byte[][] bins;

    /** For each row, what the next tree is fitted to, and the sum of the trees so far. */
    final double[] gradients;

    final double[] curvatures;
    final double[] scores;

    TreeGrower(Rows rows, List<ViewTerm> features, Boosting settings) {
        this.settings = settings;
        random = new Random(rows.seed());
        int size = rows.size();
        gradients = new double[size];
        curvatures = new double[size];
        scores = new double[size];
        edges = new float[features.size()][];
        bins = new byte[features.size()][size];
        for (int feature = 0; feature < features.size(); feature++) {
            ViewTerm term = features.get(feature);
            float[] values = new float[size];
            for (int row = 0; row < size; row++) {
                values[row] = rows.row(row).vector(term.view()).get(term.term());
            }
            float[] sorted = values.clone();
            Arrays.sort(sorted);
            // The last quantiles are finer: among many options, the right one is in the tail.
            edges[feature] = Floats.toArray(IntStream.range(0, BINS - 1)
                    .mapToObj(bin -> sorted[(int) (size * (1 - Math.pow(1 - (double) bin / BINS, 2)))])
                    .distinct()
                    .toList());
            for (int row = 0; row < size; row++) {
                int found = Arrays.binarySearch(edges[feature], values[row]);
                bins[feature][row] = (byte) (found >= 0 ? found : -found - 1);
            }
        }
    }

    /** Grows a tree, and adds its values to the scores. */
    Trees.Node grow() {
        int[] features = IntArrays.shuffle(IntStream.range(0, bins.length).toArray(), random);
        int[] half = Arrays.copyOf(features, (features.length + 1) / 2);
        return node(IntStream.range(0, scores.length).toArray(), half, settings.depth());
    }

    private record Cut(int feature, int bin, double merit) {}

    private Trees.Node node(int[] rows, int[] features, int levels) {
        double gradient = 0;
        double curvature = 0;
        for (int row : rows) {
            gradient += gradients[row];
            curvature += curvatures[row];
        }
        Cut best = new Cut(-1, 0, merit(gradient, curvature));
        for (int i = 0; i < features.length && levels > 0; i++) {
            best = better(best, features[i], rows, gradient, curvature);
        }
        if (best.feature() < 0) {
            float value = (float) (settings.rate() * gradient / (curvature + L2));
            for (int row : rows) {
                scores[row] += value;
            }
            return new Trees.Node(value, 0, null, null);
        }
        byte[] own = bins[best.feature()];
        int last = best.bin();
        int[] low = Arrays.stream(rows).filter(row -> own[row] <= last).toArray();
        int[] high = Arrays.stream(rows).filter(row -> own[row] > last).toArray();
        float edge = edges[best.feature()][last];
        return new Trees.Node(edge, best.feature(), node(low, features, levels - 1), node(high, features, levels - 1));
    }

    private Cut better(Cut best, int feature, int[] rows, double gradient, double curvature) {
        double[] sums = new double[2 * BINS];
        byte[] own = bins[feature];
        for (int row : rows) {
            sums[2 * own[row]] += gradients[row];
            sums[2 * own[row] + 1] += curvatures[row];
        }
        Cut better = best;
        double lowGradient = 0;
        double lowCurvature = 0;
        for (int bin = 0; bin < edges[feature].length; bin++) {
            lowGradient += sums[2 * bin];
            lowCurvature += sums[2 * bin + 1];
            double merit = merit(lowGradient, lowCurvature) + merit(gradient - lowGradient, curvature - lowCurvature);
            if (merit > better.merit() && Math.min(lowCurvature, curvature - lowCurvature) >= LEAST_CURVATURE) {
                better = new Cut(feature, bin, merit);
            }
        }
        return better;
    }

    private static double merit(double gradient, double curvature) {
        return gradient * gradient / (curvature + L2);
    }
}
