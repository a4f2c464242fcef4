package fixtrace.learn.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * Gradient boosting of trees, for choosing one of several options or none. With one option to a choice, that is
 * logistic boosting for two classes. Weka's boosters have no such loss, and their models cannot be saved as data.
 *
 * @param rate the share of each tree's Newton step that is taken
 */
public record Boosting(int rounds, int depth, double rate) {
    /** {@code chosen} is the position of the right option, or -1 if none is right. */
    public record Choice(List<float[]> options, int chosen) {}

    public Trees fit(List<Choice> choices, long seed) {
        List<float[]> rows =
                choices.stream().flatMap(choice -> choice.options().stream()).toList();
        TreeGrower grower = new TreeGrower(rows, depth, rate, new Random(seed));
        double[] scores = new double[rows.size()];
        double[] gradients = new double[rows.size()];
        double[] curvatures = new double[rows.size()];
        List<Trees.Node> roots = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            int start = 0;
            for (Choice choice : choices) {
                double[] probabilities = Trees.softmax(Arrays.copyOfRange(
                        scores, start, start + choice.options().size()));
                for (int i = 0; i < probabilities.length; i++) {
                    gradients[start + i] = (i == choice.chosen() ? 1 : 0) - probabilities[i];
                    curvatures[start + i] = probabilities[i] * (1 - probabilities[i]);
                }
                start += probabilities.length;
            }
            roots.add(grower.grow(gradients, curvatures, scores));
        }
        return new Trees(roots);
    }
}
