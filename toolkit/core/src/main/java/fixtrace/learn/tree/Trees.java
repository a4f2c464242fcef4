package fixtrace.learn.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sum of regression trees over a few dense features. */
public record Trees(List<Node> roots) {
    /** Keeps the exponential finite. */
    private static final double LARGEST_SCORE = 50;

    /** A leaf has a value and no branches. Rows whose feature is at most the value take the low branch. */
    public record Node(
            float value,
            int feature,
            @Nullable Node low,
            @Nullable Node high) {
        double of(float[] features) {
            Node at = this;
            while (at.low != null && at.high != null) {
                at = features[at.feature] <= at.value ? at.low : at.high;
            }
            return at.value;
        }
    }

    public double score(float[] features) {
        double sum = 0;
        for (Node root : roots) {
            sum += root.of(features);
        }
        return sum;
    }

    /** The probability that each option is the one chosen, where "none of them" scores 0. */
    public double[] probabilities(List<float[]> options) {
        return softmax(options.stream().mapToDouble(this::score).toArray());
    }

    static double[] softmax(double[] scores) {
        double[] weights = new double[scores.length];
        double sum = 1;
        for (int i = 0; i < scores.length; i++) {
            weights[i] = StrictMath.exp(Math.min(scores[i], LARGEST_SCORE));
            sum += weights[i];
        }
        for (int i = 0; i < scores.length; i++) {
            weights[i] /= sum;
        }
        return weights;
    }
}
