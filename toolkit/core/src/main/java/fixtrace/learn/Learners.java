package fixtrace.learn;

import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import java.util.List;
import java.util.Map;

/** The built-in learners. */
public final class Learners implements PluginProvider {
    private static final Setting<Double> C =
            Setting.number("c", 1, 1e-9, 1e9, "the cost of a training error; lower regularises more");
    private static final Setting<String> LOSS = Setting.choice("loss", "the loss function", "hinge", "squared-hinge");
    private static final Setting<Boolean> BALANCED =
            Setting.flag("balanced", false, "weigh each class by the inverse of its size");
    private static final Setting<Double> TOLERANCE =
            Setting.number("tolerance", 0.1, 1e-9, 10, "where the solver may stop");

    private static final Setting<Integer> MAX_ROUNDS = Setting.integer(
            "max-rounds", 300, 1, 1_000_000, "where it must stop under the hinge loss; the default is liblinear's");
    private static final Setting<Part<Learner>> INNER =
            Setting.part("learner", Learner.KIND, "svm", "the learner to wrap");

    private static final Setting<String> CLASSIFIER =
            Setting.text("classifier", null, "a class below weka.classifiers, such as trees.J48");
    private static final Setting<String> OPTIONS =
            Setting.text("options", "", "its options, as on Weka's command line");

    private static final Setting<Map<String, Double>> WEIGHTS = Setting.number(
                    "weights", 1, 0, 1000, "by view, the length of its vectors (default 1)")
            .byName(View.KIND, Map.of());
    private static final Setting<Integer> MIN_ROWS =
            Setting.integer("min-rows", 2, 1, 1_000_000, "the fewest training rows that a term must occur in");
    private static final Setting<Integer> MIN_PROJECTS =
            Setting.integer("min-projects", 1, 1, 1000, "the fewest projects that a term must occur in");
    private static final Setting<Double> CONTRAST =
            Setting.number("contrast", 0, 0, 2, "the power of a term's log odds, counted by project, in its weight");
    private static final Setting<Integer> ROUNDS = Setting.integer("rounds", 150, 1, 10_000, "the number of trees");
    private static final Setting<Integer> DEPTH = Setting.integer("depth", 3, 1, 12, "their depth");
    private static final Setting<Double> RATE = Setting.number("rate", 0.05, 1e-4, 1, "the learning rate");

    private static final Setting<String> BY =
            Setting.choice("by", "scale to 0 to 1, or to mean 0 and deviation 1", "range", "deviation");

    /** One of Weka's classifiers, such as {@code weka("trees.J48", "-M 5")}. */
    public static Part<Learner> weka(String classifier, String options) {
        return Learner.KIND.read(Value.of(Map.of("use", "weka", "classifier", classifier, "options", options)));
    }

    public static Part<Learner> named(String name) {
        return Learner.KIND.named(name);
    }

    @Override
    public List<Plugin<?>> plugins() {
        return List.of(
                Plugin.of(
                        Learner.KIND,
                        "svm",
                        "A linear support vector machine (liblinear).",
                        part -> new LinearSvm(
                                part.get(C),
                                !part.get(LOSS).equals("hinge"),
                                part.get(BALANCED),
                                part.get(TOLERANCE),
                                part.get(MAX_ROUNDS)),
                        C,
                        LOSS,
                        BALANCED,
                        TOLERANCE,
                        MAX_ROUNDS),
                Plugin.of(
                        Learner.KIND,
                        "logistic",
                        "Logistic regression for a few dense features (Weka).",
                        part -> new LogisticRegression(part.get(C)),
                        C),
                Plugin.of(
                        Learner.KIND,
                        "weka",
                        "Any Weka classifier.",
                        part -> new WekaLearner(part.get(CLASSIFIER), part.get(OPTIONS)),
                        CLASSIFIER,
                        OPTIONS),
                Plugin.of(
                        Learner.KIND,
                        "trees",
                        "Gradient-boosted trees for a few dense features.",
                        part -> new BoostedTrees(new Boosting(part.get(ROUNDS), part.get(DEPTH), part.get(RATE))),
                        ROUNDS,
                        DEPTH,
                        RATE),
                Plugin.of(
                        Learner.KIND,
                        "tfidf",
                        "A learner on sublinear TF-IDF vectors, each view scaled to its own length.",
                        part -> new Preprocessed(
                                new TfIdf(
                                        part.get(WEIGHTS),
                                        part.get(MIN_ROWS),
                                        part.get(MIN_PROJECTS),
                                        part.get(CONTRAST)),
                                part.get(INNER).get()),
                        INNER,
                        WEIGHTS,
                        MIN_ROWS,
                        MIN_PROJECTS,
                        CONTRAST),
                Plugin.of(
                        Learner.KIND,
                        "once-per-twin",
                        "A learner on one row of each group of twins and label.",
                        part -> new OncePerTwin(part.get(INNER).get()),
                        INNER),
                Plugin.of(
                        Learner.KIND,
                        "scaled",
                        "A learner on a few dense features, each scaled by its training values.",
                        part -> new Preprocessed(
                                new Scaling(part.get(BY).equals("deviation")),
                                part.get(INNER).get()),
                        INNER,
                        BY));
    }
}
