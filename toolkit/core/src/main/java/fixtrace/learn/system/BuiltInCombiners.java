package fixtrace.learn.system;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.google.common.collect.Lists;
import fixtrace.learn.Combiner;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The built-in combiners. */
public final class BuiltInCombiners implements PluginProvider {
    private static final Setting<Part<Learner>> META =
            Setting.part("learner", Learner.KIND, "logistic", "the learner that combines the probabilities");

    private static final Setting<Boolean> OUT_OF_FOLD =
            Setting.flag("out-of-fold", false, "train it on probabilities from inner folds");

    private static final Setting<String> CALIBRATION = Setting.choice(
            "calibration",
            "bounded keeps huge margins from flattening Platt's sigmoid; auto is that, but plain in the paper's own stack",
            "auto",
            "plain",
            "bounded");

    @Override
    public List<Plugin<?>> plugins() {
        return List.of(
                Plugin.of(Combiner.KIND, "or", "Positive if any view's model says so.", part -> by(Committee.Rule.OR)),
                Plugin.of(
                        Combiner.KIND,
                        "vote",
                        "Positive if more than half of the views' models say so.",
                        part -> by(Committee.Rule.VOTE)),
                Plugin.of(
                        Combiner.KIND,
                        "mean",
                        "The mean of the views' Platt-scaled probabilities.",
                        BuiltInCombiners::mean,
                        CALIBRATION),
                Plugin.of(
                        Combiner.KIND,
                        "stack",
                        "A learner on the views' Platt-scaled probabilities.",
                        BuiltInCombiners::stack,
                        META,
                        OUT_OF_FOLD,
                        CALIBRATION),
                Groups.PLUGIN,
                InContext.PLUGIN,
                Plugin.of(
                        Combiner.KIND, "join", "One model on all views side by side.", part -> (views, base) -> base));
    }

    @Override
    public List<Class<?>> savedTypes() {
        return List.of(
                Committee.Fitted.class,
                Stack.Plain.class,
                Stack.LogOdds.class,
                TwoSteps.class,
                Correction.Fitted.class,
                MeanImputation.Imputing.class,
                BestThreshold.Thresholded.class);
    }

    private static Combiner by(Committee.Rule rule) {
        return (views, base) -> new Committee(Lists.transform(views, view -> new MeanImputation(view, base)), rule);
    }

    private static Combiner mean(Part<Combiner> part) {
        boolean bounded = !part.get(CALIBRATION).equals("plain");
        return (views, base) -> by(Committee.Rule.MEAN).combine(views, new Platt(base, bounded));
    }

    /** HERMES's authors stack several views on their own training rows, with plain Platt scaling. Only so does Table IV reproduce. */
    private static Combiner stack(Part<Combiner> part) {
        Learner meta = part.get(META).get();
        String calibration = part.get(CALIBRATION);
        return (views, base) -> {
            boolean papers = !part.get(OUT_OF_FOLD) && views.size() > 1;
            Learner calibrated = new Platt(base, calibration.equals("auto") ? !papers : calibration.equals("bounded"));
            List<Stack.Input> inputs = new ArrayList<>();
            for (String view : View.inOrder(views)) {
                inputs.add(new Stack.Input(view, List.of(view), new MeanImputation(view, calibrated)));
            }
            return new Stack(inputs, meta, part.get(OUT_OF_FOLD), Optional.empty());
        };
    }

    /** Learners that are fitted apart and combined by a fixed rule. */
    record Committee(List<Learner> members, Rule rule) implements Learner {
        enum Rule {
            /** Positive if any member says so (Sabetta and Bezzi). The score is the largest lead over a threshold. */
            OR,
            /** Positive if more than half say so. The score is their share. */
            VOTE,
            /** The mean of the members' scores, which should be probabilities. */
            MEAN
        }

        @Override
        public Model fit(Rows rows) {
            return new Fitted(members.stream().map(rows::fit).toList(), rule);
        }

        @JsonTypeName("committee")
        record Fitted(List<Model> members, Rule rule) implements Model {
            @Override
            public double score(Row row) {
                var scores = members.stream().mapToDouble(member -> switch (rule) {
                    case OR -> member.score(row) - member.threshold();
                    case VOTE -> member.predict(row) ? 1 : 0;
                    case MEAN -> member.score(row);
                });
                return (rule == Rule.OR ? scores.max() : scores.average()).orElseThrow();
            }

            @Override
            public Map<String, SparseVector> contributions(Row row) {
                return Model.contributions(members, row);
            }

            @Override
            public double threshold() {
                return rule == Rule.OR ? 0 : 0.5;
            }
        }
    }
}
