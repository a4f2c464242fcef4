package fixtrace.learn.linear;

import fixtrace.learn.Learner;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import java.util.List;

/** The learners {@code svm} and {@code logistic}. */
public final class LinearLearners implements PluginProvider {
    private static final Setting<Double> C =
            Setting.number("c", 1, 1e-9, 1e9, "the cost of a training error; lower regularises more");

    private static final Setting<String> LOSS = Setting.choice("loss", "the loss function", "hinge", "squared-hinge");

    private static final Setting<Boolean> BALANCED =
            Setting.flag("balanced", false, "weigh each class by the inverse of its size");

    private static final Setting<Double> TOLERANCE =
            Setting.number("tolerance", 0.1, 1e-9, 10, "where the solver may stop");

    @Override
    public List<Plugin<?>> plugins() {
        return List.of(
                Plugin.of(
                        Learner.KIND,
                        "svm",
                        "A linear support vector machine (liblinear).",
                        LinearLearners::svm,
                        C,
                        LOSS,
                        BALANCED,
                        TOLERANCE),
                Plugin.of(
                        Learner.KIND,
                        "logistic",
                        "Logistic regression for a few dense features (Weka).",
                        part -> new LogisticRegression(part.get(C)),
                        C),
                Plugin.of(
                        Learner.KIND,
                        "total",
                        "Learns nothing: the sum of the row's values, and yes if that is above 0.",
                        part -> new Total()));
    }

    @Override
    public List<Class<?>> savedTypes() {
        return List.of(LinearModel.class, Sigmoid.class, Platt.Bounded.class);
    }

    private static Learner svm(Part<Learner> part) {
        return new LinearSvm(part.get(C), !part.get(LOSS).equals("hinge"), part.get(BALANCED), part.get(TOLERANCE));
    }
}
