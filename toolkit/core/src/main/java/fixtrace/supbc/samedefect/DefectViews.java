package fixtrace.supbc.samedefect;

import fixtrace.learn.View;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.supbc.Finder;
import fixtrace.supbc.PairView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The finder {@code fixtrace}, and the views that it adds to the paper's. docs/models.md gives its design and scores. */
public final class DefectViews implements PluginProvider {
    @Override
    public List<Plugin<?>> plugins() {
        List<Plugin<?>> plugins = new ArrayList<>(Finder.presets(DefectViews.class, "systems.yaml"));
        Collections.addAll(
                plugins,
                view("place", "How much of the child is at the lines that the fix wrote.", DefectFeatures::place),
                view("names", "The names that both changes turn on.", DefectFeatures::names),
                view("wording", "The words that the messages and patches share.", DefectFeatures::wording),
                view("cues", "Signs that the child continues the fix, or moves on.", DefectFeatures::cues),
                view("tests", "One commit only tests what the other changes.", DefectFeatures::tests),
                view("context", "The commits' sizes, distance in time, and author.", DefectFeatures::context));
        return plugins;
    }

    private static Plugin<View<?>> view(String name, String description, PairView view) {
        return Plugin.of(View.KIND, name, description, part -> view);
    }
}
