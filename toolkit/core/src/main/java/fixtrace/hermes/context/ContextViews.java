package fixtrace.hermes.context;

import fixtrace.hermes.ContextView;
import fixtrace.learn.View;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import java.util.List;
import java.util.function.Function;

/** The views that the detector {@code contextual} adds. docs/models.md gives its design and scores. */
public final class ContextViews implements PluginProvider {
    private static final Setting<Integer> DAYS =
            Setting.integer("days", 100_000, 0, 100_000, "see only what came within so many days of the commit");

    @Override
    public List<Plugin<?>> plugins() {
        return List.of(
                Plugin.of(View.KIND, "habits", "How the commit differs from those before it.", part -> new Habits()),
                later("sequel", "What the next commits and merges say, and how soon they come.", Sequel::new),
                later("backported", "How often and how soon it was backported.", Backported::new),
                later("released", "How soon it was released, and how small that release was.", Released::new),
                Plugin.of(
                        View.KIND,
                        "release-notes",
                        "What the changelog says of security in that release.",
                        part -> new ReleaseNotes()));
    }

    private static Plugin<View<?>> later(String name, String description, Function<Horizon, ContextView> view) {
        return Plugin.of(View.KIND, name, description, part -> view.apply(new Horizon(part.get(DAYS))), DAYS);
    }
}
