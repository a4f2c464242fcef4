package fixtrace.learn;

import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import java.util.List;

/** The built-in combiners. */
public final class Combiners implements PluginProvider {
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

    public static Part<Combiner> named(String name) {
        return Combiner.KIND.named(name);
    }

    @Override
    public List<Plugin<?>> plugins() {
        return List.of(
                fixed(
                        "or",
                        "Positive if any view's model says so.",
                        (views, base) -> new Committee(Combiner.perView(views, base), Committee.Rule.OR)),
                fixed(
                        "vote",
                        "Positive if more than half of the views' models say so.",
                        (views, base) -> new Committee(Combiner.perView(views, base), Committee.Rule.VOTE)),
                Plugin.of(
                        Combiner.KIND,
                        "mean",
                        "The mean of the views' Platt-scaled probabilities.",
                        part -> (views, base) -> new Committee(
                                Combiner.perView(
                                        views,
                                        new Platt(base, !part.get(CALIBRATION).equals("plain"))),
                                Committee.Rule.MEAN),
                        CALIBRATION),
                Plugin.of(
                        Combiner.KIND,
                        "stack",
                        "A learner on the views' Platt-scaled probabilities.",
                        Combiners::stack,
                        META,
                        OUT_OF_FOLD,
                        CALIBRATION),
                fixed("join", "One model on all views side by side.", (views, base) -> base));
    }

    /** HERMES's authors stack several views on their own training rows, with plain Platt scaling. Only so does Table IV reproduce. */
    private static Combiner stack(Part<Combiner> part) {
        Learner meta = part.get(META).get();
        return (views, base) -> {
            boolean papers = !part.get(OUT_OF_FOLD) && views.size() > 1;
            boolean bounded = part.get(CALIBRATION).equals("auto")
                    ? !papers
                    : part.get(CALIBRATION).equals("bounded");
            return Stack.of(meta, part.get(OUT_OF_FOLD), bounded).combine(views, base);
        };
    }

    private static Plugin<Combiner> fixed(String name, String description, Combiner combiner) {
        return Plugin.of(Combiner.KIND, name, description, part -> combiner);
    }
}
