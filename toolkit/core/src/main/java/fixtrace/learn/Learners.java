package fixtrace.learn;

import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import java.util.Map;

/** Learners by name. {@code ./fixtrace list learner} shows them. */
public final class Learners {
    private Learners() {}

    /** One of Weka's classifiers, such as {@code weka("trees.J48", "-M 5")}. */
    public static Part<Learner> weka(String classifier, String options) {
        return Learner.KIND.read(Value.of(Map.of("use", "weka", "classifier", classifier, "options", options)));
    }

    public static Part<Learner> named(String name) {
        return Learner.KIND.named(name);
    }
}
