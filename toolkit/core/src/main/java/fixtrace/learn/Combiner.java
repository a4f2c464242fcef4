package fixtrace.learn;

import fixtrace.plugin.Kind;
import java.util.List;

/** Makes one learner for several views out of a base learner. */
@FunctionalInterface
public interface Combiner {
    Kind<Combiner> KIND = new Kind<>("combiner");

    Learner combine(List<String> views, Learner base);
}
