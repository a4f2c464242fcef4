package fixtrace.app;

import fixtrace.io.YamlFile;
import fixtrace.link.Corpus;
import fixtrace.link.Linker;
import fixtrace.link.Pool;
import fixtrace.link.decision.IssueFinder;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import fixtrace.source.tracker.IssueSource;
import fixtrace.work.Workers;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The issues that commits may be linked to, and the linker that does it. */
final class IssuesOption {
    @Option(
            names = "--issues",
            paramLabel = "PATH",
            description = "A file or folder of issues, github:owner/name, or jira:https://host/browse/KEY.")
    private @Nullable String source;

    @Option(
            names = "--project",
            paramLabel = "KEY",
            description = "Keep only the issues with this key prefix, such as AMQ. May be repeated.")
    private List<String> projects = new ArrayList<>();

    @Option(
            names = "--linker",
            paramLabel = "NAME",
            description =
                    "A linker from 'list' (default: fielded), or one with settings: '{use: bert, encoder: NAME}'.")
    private String linker = "fielded";

    @Nullable
    Path path() {
        return source != null && new File(source).exists() ? Path.of(source) : null;
    }

    /** Empty without {@code --issues}. */
    Optional<IssueFinder> finder(boolean oneRepository, Workers workers, PrintWriter log) {
        Part<Linker> chosen = Linker.KIND.read(YamlFile.parse(linker));
        if (source == null) {
            if (!projects.isEmpty() || !linker.equalsIgnoreCase("fielded")) {
                throw new InputException("--project and --linker need issues to work on. Add --issues.");
            }
            return Optional.empty();
        }
        Corpus corpus = new Corpus(IssueSource.read(source, workers, log::println), workers);
        if (corpus.issues().isEmpty()) {
            throw new InputException("There are no issues in " + source + ". docs/data.md gives the formats.");
        }
        List<String> known = projects.stream()
                .map(project -> Value.of(project).oneOf("project", corpus.projects()))
                .toList();
        Pool pool = known.isEmpty() ? corpus.pool() : corpus.around(known).pool(known);
        return Optional.of(new IssueFinder(pool, chosen, oneRepository));
    }
}
