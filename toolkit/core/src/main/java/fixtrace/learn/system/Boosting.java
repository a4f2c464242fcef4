package fixtrace.learn.system;

import com.fasterxml.jackson.annotation.JsonTypeName;
import fixtrace.learn.FeatureIndex;
import fixtrace.learn.FeatureIndex.ViewTerm;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Setting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Gradient boosting of trees, for choosing one of several rows or none. As a learner it has one row to a choice: that is
 * logistic boosting, and its score is a probability. Weka's boosters have no such loss, and their models cannot be saved as data.
 *
 * @param rate the share of each tree's Newton step that is taken
 */
public record Boosting(int rounds, int depth, double rate) implements Learner {
    static final Setting<Integer> ROUNDS = Setting.integer("rounds", 150, 1, 10_000, "the number of trees");
    static final Setting<Integer> DEPTH = Setting.integer("depth", 3, 1, 12, "their depth");
    static final Setting<Double> RATE = Setting.number("rate", 0.05, 1e-4, 1, "the learning rate");

    /** A learner that has the settings of boosting. */
    public static Plugin<Learner> plugin(String name, String description, Function<Boosting, Learner> learner) {
        return Plugin.of(Learner.KIND, name, description, part -> learner.apply(of(part)), ROUNDS, DEPTH, RATE);
    }

    static Boosting of(Part<?> part) {
        return new Boosting(part.get(ROUNDS), part.get(DEPTH), part.get(RATE));
    }

    @Override
    public Model fit(Rows rows) {
        List<ViewTerm> features = FeatureIndex.dense(rows, "trees").terms();
        return new Fitted(features, correct(rows, features, new double[rows.size()]));
    }

    /** Trees whose sum corrects the log odds that each row already has. */
    Trees correct(Rows rows, List<ViewTerm> features, double[] logOdds) {
        List<List<Integer>> alone =
                IntStream.range(0, rows.size()).mapToObj(List::of).toList();
        return fit(rows, features, alone, logOdds);
    }

    /** Each choice lists its rows. Those that are positive are right, and share the probability equally. */
    public Trees fit(Rows rows, List<ViewTerm> features, Collection<List<Integer>> choices) {
        return fit(rows, features, choices, new double[rows.size()]);
    }

    private Trees fit(Rows rows, List<ViewTerm> features, Collection<List<Integer>> choices, double[] start) {
        rows.requireBothClasses();
        double[] targets = new double[rows.size()];
        for (List<Integer> choice : choices) {
            List<Integer> right = choice.stream().filter(rows::label).toList();
            right.forEach(row -> targets[row] = 1.0 / right.size());
        }
        TreeGrower grower = new TreeGrower(rows, features, this);
        Arrays.setAll(grower.scores, row -> start[row]);
        List<Trees.Node> roots = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            for (List<Integer> choice : choices) {
                double[] own = new double[choice.size()];
                Arrays.setAll(own, i -> grower.scores[choice.get(i)]);
                double[] probabilities = Trees.softmax(own);
                for (int i = 0; i < probabilities.length; i++) {
                    int row = choice.get(i);
                    grower.gradients[row] = targets[row] - probabilities[i];
                    grower.curvatures[row] = probabilities[i] * (1 - probabilities[i]);
                }
            }
            roots.add(grower.grow());
        }
        return new Trees(roots);
    }

    @JsonTypeName("trees")
    public record Fitted(List<ViewTerm> features, Trees trees) implements Model {
        @Override
        public double score(Row row) {
            return Trees.softmax(new double[] {trees.score(row, features)})[0];
        }
    }
}
