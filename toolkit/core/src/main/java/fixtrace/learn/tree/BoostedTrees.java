package fixtrace.learn.tree;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.google.common.collect.Lists;
import com.google.common.primitives.Floats;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.vector.FeatureIndex;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import java.util.ArrayList;
import java.util.List;

/** {@link Boosting} as a learner. Its score is a probability. */
record BoostedTrees(Boosting boosting) implements Learner {

    @Override
    public Model fit(Rows rows) {
        rows.requireBothClasses();
        List<FeatureIndex.ViewTerm> features = FeatureIndex.dense(rows, "trees").terms();
        List<Boosting.Choice> choices = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            choices.add(new Boosting.Choice(List.of(dense(features, rows.row(i))), rows.label(i) ? 0 : -1));
        }
        return new Fitted(features, boosting.fit(choices, rows.seed()));
    }

    private static float[] dense(List<FeatureIndex.ViewTerm> features, Row row) {
        return Floats.toArray(
                Lists.transform(features, feature -> row.vector(feature.view()).get(feature.term())));
    }

    @JsonTypeName("trees")
    record Fitted(List<FeatureIndex.ViewTerm> features, Trees trees) implements Model {
        @Override
        public double score(Row row) {
            return trees.probabilities(List.of(dense(features, row)))[0];
        }
    }

    /** The learner {@code trees}. */
    public static final class Provider implements PluginProvider {
        private static final Setting<Integer> ROUNDS = Setting.integer("rounds", 150, 1, 10_000, "the number of trees");

        private static final Setting<Integer> DEPTH = Setting.integer("depth", 3, 1, 12, "their depth");

        private static final Setting<Double> RATE = Setting.number("rate", 0.05, 1e-4, 1, "the learning rate");

        @Override
        public List<Plugin<?>> plugins() {
            return List.of(Plugin.of(
                    Learner.KIND,
                    "trees",
                    "Gradient-boosted trees for a few dense features.",
                    part -> new BoostedTrees(new Boosting(part.get(ROUNDS), part.get(DEPTH), part.get(RATE))),
                    ROUNDS,
                    DEPTH,
                    RATE));
        }

        @Override
        public List<Class<?>> savedTypes() {
            return List.of(BoostedTrees.Fitted.class);
        }
    }
}
