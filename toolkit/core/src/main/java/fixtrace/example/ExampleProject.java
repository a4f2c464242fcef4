package fixtrace.example;

import fixtrace.experiment.Dataset;
import fixtrace.experiment.data.Datasets;
import fixtrace.io.Json;
import fixtrace.io.Resource;
import fixtrace.model.Issue;
import fixtrace.plugin.Part;
import fixtrace.source.file.IssueFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import fixtrace.store.CacheFolder;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Pebble, a small file server that is entirely made up, as are its authors and issues. Its history has pull requests to
 * learn from, some of which silently fix vulnerabilities, and a security fix with two supplementary commits and a backport.
 */
public final class ExampleProject {
    private static final String ISSUES = "issues.jsonl";
    private static final String LABELS = "labels.csv";

    /** A commit in {@code history.json}. Later ones give its name as a parent. */
    private record Step(
            String name,
            List<String> parents,
            List<String> branches,
            List<String> tags,
            String author,
            int hoursLater,
            String message,
            Map<String, String> files) {}

    private ExampleProject() {}

    /** The repository, built in the cache on first use. Its fix is tagged {@code the-fix}. */
    public static GitRepository open() {
        return GitRepository.open(folder());
    }

    /** The repository's folder. Beside it lie {@code issues.jsonl} and {@code labels.csv}. */
    public static synchronized Path folder() {
        Path folder = CacheFolder.fromEnvironment().resolve("example-1");
        if (!Files.exists(folder)) {
            Path partial = folder.resolveSibling(UUID.randomUUID() + ".partial");
            try {
                writeHistory(partial.resolve("pebble"));
                for (String file : List.of(ISSUES, LABELS)) {
                    Files.writeString(partial.resolve(file), Resource.text(ExampleProject.class, file));
                }
                Files.move(partial, folder, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                if (!Files.exists(folder)) {
                    throw new UncheckedIOException("Cannot build the example project in " + folder + ": " + e, e);
                } // else another process did
            }
        }
        return folder.resolve("pebble");
    }

    /** Its commits, labelled by whether they fix a vulnerability, with its issues. */
    public static Part<Dataset> dataset() {
        return Datasets.own(folder().resolveSibling(LABELS).toString()).with("issues", folder().resolveSibling(ISSUES));
    }

    /** The made-up issues. */
    public static List<Issue> issues() {
        return IssueFiles.read(List.of(folder().resolveSibling(ISSUES)), new Workers(1, Progress.SILENT))
                .issues();
    }

    private static void writeHistory(Path folder) throws IOException {
        Step[] steps = Json.MAPPER.readValue(Resource.text(ExampleProject.class, "history.json"), Step[].class);
        Map<String, String> ids = new HashMap<>();
        try (HistoryWriter writer = new HistoryWriter(folder)) {
            for (Step step : steps) {
                writer.after(Duration.ofHours(step.hoursLater())).by(step.author());
                String[] parents = step.parents().stream().map(ids::get).toArray(String[]::new);
                String id = writer.commit(step.message(), step.files(), parents);
                ids.put(step.name(), id);
                for (String branch : step.branches()) {
                    writer.branch(branch, id);
                }
                for (String tag : step.tags()) {
                    writer.tag(tag, id);
                }
            }
        }
    }
}
