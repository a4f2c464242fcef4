package fixtrace.rank;

import fixtrace.learn.system.Boosting;
import fixtrace.learn.system.Classifier;
import fixtrace.plugin.Kind;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import java.util.List;

/** The systems that score a query's candidates, and the learner {@code listwise}. */
public final class Rankers implements PluginProvider {
    public static final Kind<Classifier> KIND = new Kind<>("ranker");

    /** The rankers of {@code systems.yaml} beside a class, in a list that can be added to. */
    public static List<Plugin<?>> presets(Class<?> neighbour) {
        return Classifier.presets(KIND, List.of(), neighbour);
    }

    @Override
    public List<Plugin<?>> plugins() {
        List<Plugin<?>> plugins = presets(Rankers.class);
        plugins.add(Boosting.plugin(
                "listwise", "Boosted trees that choose one of a query's candidates, or none.", Listwise::new));
        return plugins;
    }

    @Override
    public List<Class<?>> savedTypes() {
        return List.of(Listwise.Fitted.class);
    }
}
