package fixtrace.app;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import fixtrace.experiment.ExperimentFile;
import fixtrace.experiment.Folders;
import fixtrace.learn.View;
import fixtrace.learn.ViewKind;
import fixtrace.link.Linker;
import fixtrace.plugin.PlainValues;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Registry;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import fixtrace.store.Manifest;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.text.WordUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "list", description = "Show the experiments, and the plug-ins with their settings.")
final class ListCommand extends Subcommand {
    private static final String EXPERIMENT = "experiment";

    @Parameters(paramLabel = "KIND", description = "Show only these kinds, such as linker or view.")
    private List<String> kinds = List.of();

    @Override
    void run(Workers workers) {
        Folders folders = Folders.fromEnvironment();
        ListMultimap<String, Plugin<?>> plugins =
                Multimaps.index(Registry.all(), plugin -> plugin.kind().name());
        List<String> known = Lists.newArrayList(EXPERIMENT);
        known.addAll(new TreeSet<>(plugins.keySet()));
        Manifest bundle = Manifest.read(folders.bundle());
        for (String given : kinds.isEmpty() ? known : kinds) {
            String kind = Value.of(given).oneOf("kind", known);
            out().println(kind + "s");
            if (kind.equals(EXPERIMENT)) {
                ExperimentFile.all(folders.experiments())
                        .forEach(plan -> print("  %-20s %s", plan.name(), plan.title()));
            }
            Set<String> explained = new HashSet<>();
            plugins.get(kind).forEach(plugin -> describe(plugin, bundle, explained));
            out().println();
        }
    }

    /** A setting that several plug-ins of a kind share is explained at the first. */
    private void describe(Plugin<?> plugin, Manifest bundle, Set<String> explained) {
        boolean reads = plugin.kind().equals(View.KIND) || plugin.kind().equals(Linker.KIND);
        boolean bundled = bundle.stages().stream()
                .anyMatch(stage -> stage.key().contains(" " + plugin.name() + "@" + plugin.version()));
        String needs = reads && !bundled ? " [needs source data]" : "";
        String looksAt =
                ViewKind.of(plugin).map(kind -> " [of " + kind.items() + "]").orElse("");
        print("  %-20s %s%s%s", plugin.name(), plugin.description(), looksAt, needs);
        List<String> asAbove = new ArrayList<>();
        for (Setting<?> setting : plugin.settings()) {
            String fallback = setting.fallback() == null ? "(required)" : PlainValues.flow(setting.fallback());
            if (explained.add(setting.name() + setting.help())) {
                print("      %s: %s   # %s", setting.name(), fallback, setting.help());
            } else {
                asAbove.add(setting.name() + ": " + fallback);
            }
        }
        if (!asAbove.isEmpty()) {
            out().println("      " + WordUtils.wrap(String.join(", ", asAbove), 110, "\n      ", false));
        }
    }
}
