package fixtrace.learn.system;

import fixtrace.learn.FeatureIndex.ViewTerm;
import fixtrace.learn.Row;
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

    /** Its sum for a row, given the features in the order by which the nodes know them. */
    public double score(Row row, List<ViewTerm> features) {
        float[] values = new float[features.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = row.vector(features.get(i).view()).get(features.get(i).term());
        }
        double sum = 0;
        for (Node root : roots) {
            sum += root.of(values);
        }
        return sum;
    }

    /** The probability that each option is the one chosen, where "none of them" scores 0. */
    public static double[] softmax(double[] scores) {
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
