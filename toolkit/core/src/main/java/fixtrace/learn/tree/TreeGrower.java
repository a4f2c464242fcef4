package fixtrace.learn.tree;

import com.google.common.primitives.Floats;
import fixtrace.learn.Rows;
import fixtrace.learn.vector.FeatureIndex.ViewTerm;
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

    private final int depth;
    private final double rate;
    private final Random random;
    private final int size;
    /** For each feature, the highest value of each bin but the last, and each row's bin. */
    private final float[][] edges;

    private final byte[][] bins;

    TreeGrower(Rows rows, List<ViewTerm> features, int depth, double rate) {
        this.depth = depth;
        this.rate = rate;
        this.random = new Random(rows.seed());
        this.size = rows.size();
        int width = features.size();
        edges = new float[width][];
        bins = new byte[width][size];
        for (int feature = 0; feature < width; feature++) {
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
    Trees.Node grow(double[] gradients, double[] curvatures, double[] scores) {
        int[] features = IntStream.range(0, bins.length).toArray();
        IntArrays.shuffle(features, random);
        return new Growth(Arrays.copyOf(features, (features.length + 1) / 2), gradients, curvatures, scores)
                .node(IntStream.range(0, size).toArray(), depth);
    }

    private record Cut(int feature, int bin, double merit) {}

    private final class Growth {
        private final int[] features;
        private final double[] gradients;
        private final double[] curvatures;
        private final double[] scores;

        Growth(int[] features, double[] gradients, double[] curvatures, double[] scores) {
            this.features = features;
            this.gradients = gradients;
            this.curvatures = curvatures;
            this.scores = scores;
        }

        Trees.Node node(int[] rows, int levels) {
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
                float value = (float) (rate * gradient / (curvature + L2));
                for (int row : rows) {
                    scores[row] += value;
                }
                return new Trees.Node(value, 0, null, null);
            }
            byte[] own = bins[best.feature()];
            int last = best.bin();
            Trees.Node low =
                    node(Arrays.stream(rows).filter(row -> own[row] <= last).toArray(), levels - 1);
            Trees.Node high =
                    node(Arrays.stream(rows).filter(row -> own[row] > last).toArray(), levels - 1);
            return new Trees.Node(edges[best.feature()][last], best.feature(), low, high);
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
                double merit =
                        merit(lowGradient, lowCurvature) + merit(gradient - lowGradient, curvature - lowCurvature);
                if (merit > better.merit() && Math.min(lowCurvature, curvature - lowCurvature) >= LEAST_CURVATURE) {
                    better = new Cut(feature, bin, merit);
                }
            }
            return better;
        }
    }

    private static double merit(double gradient, double curvature) {
        return gradient * gradient / (curvature + L2);
    }
}
