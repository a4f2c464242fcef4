package fixtrace.app;

import static java.util.Objects.requireNonNull;
import static picocli.CommandLine.ScopeType.INHERIT;

import fixtrace.plugin.Registry;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that every command takes, before or after its name. */
final class Common {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--threads", paramLabel = "N", scope = INHERIT, description = "Default: one per processor.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--plugin", paramLabel = "JAR", scope = INHERIT, description = "Load a jar. May be repeated.")
    private List<Path> plugins = new ArrayList<>();

    static Common of(CommandLine.Model.CommandSpec command) {
        return (Common) requireNonNull(command.root().mixins().get("common")).userObject();
    }

    /** Loads the plug-ins, and returns the threads to work on. */
    Workers start(Progress progress) {
        plugins.forEach(Registry::load);
        return new Workers(threads, progress);
    }
}
