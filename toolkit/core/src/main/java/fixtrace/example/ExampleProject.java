package fixtrace.example;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.data.Datasets;
import fixtrace.io.AtomicFile;
import fixtrace.model.Issue;
import fixtrace.plugin.Part;
import fixtrace.source.file.IssueFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import fixtrace.store.CacheFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Pebble, a small file server that is entirely made up, as are its authors and issues. Its history has pull requests to
 * learn from, some of which silently fix vulnerabilities, and a security fix with two supplementary commits and a backport.
 */
public final class ExampleProject {
    private static final String FILES = "src/FileServer.java";
    private static final List<String> PARTS =
            List.of("cache", "logger", "router", "header", "socket", "cookie", "timer", "banner");
    private static final List<String> ASPECTS = List.of("size", "timeout", "limit");

    private final HistoryWriter writer;
    private final StringBuilder labels = new StringBuilder("repo,commit,label\n");
    private String main = "";

    private ExampleProject(HistoryWriter writer) {
        this.writer = writer;
    }

    /** The repository, built in the cache on first use. Its fix is tagged {@code the-fix}. */
    public static GitRepository open() {
        return GitRepository.open(folder());
    }

    /** The repository's folder. Beside it lie {@code issues.jsonl} and {@code labels.csv}. */
    public static synchronized Path folder() {
        Path folder = CacheFolder.fromEnvironment().resolve("example-2");
        if (!Files.exists(folder)) {
            Path partial = folder.resolveSibling(UUID.randomUUID() + ".partial");
            try {
                try (HistoryWriter writer = new HistoryWriter(partial.resolve("pebble"))) {
                    AtomicFile.write(partial.resolve("labels.csv"), new ExampleProject(writer).write());
                }
                IssueFiles.write(issues(), partial.resolve("issues.jsonl"));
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
        return Datasets.own(folder().resolveSibling("labels.csv").toString())
                .with("issues", folder().resolveSibling("issues.jsonl"));
    }

    /** A made-up OSV record of its security fix, which links no commit. */
    public static Path advisory() {
        Path file = folder().resolveSibling("x_PEBBLE-2021-1.json");
        if (!Files.exists(file)) {
            AtomicFile.write(file, """
                {
                  "id": "x_PEBBLE-2021-1",
                  "modified": "2021-04-30T00:00:00Z",
                  "published": "2021-04-30T00:00:00Z",
                  "summary": "Path traversal in Pebble",
                  "details": "The resolve function in FileServer.java lets a remote attacker read files outside the root folder by a request with ../ in it.",
                  "affected": [{"ranges": [{"type": "ECOSYSTEM", "events": [{"introduced": "0"}, {"fixed": "1.0.1"}]}]}]
                }
                """);
        }
        return file;
    }

    private static boolean isVulnerability(int issue) {
        return issue % 4 == 1;
    }

    /** The made-up issues. */
    public static List<Issue> issues() {
        Instant opened = Instant.parse("2021-03-01T08:00:00Z");
        List<Issue> issues = new ArrayList<>();
        for (List<String> topic : Lists.cartesianProduct(PARTS, ASPECTS)) {
            issues.add(new Issue(
                    "PEB-" + (issues.size() + 1),
                    "Wrong default for the " + String.join(" ", topic),
                    isVulnerability(issues.size() + 1)
                            ? "An attacker can use this for a denial of service."
                            : "The value is too low for busy servers.",
                    List.of(),
                    opened.plus(Duration.ofDays(2L * issues.size())),
                    null));
        }
        String flawTitle = "Files outside the root folder can be downloaded";
        String flaw =
                "A request for a path with ../ makes FileServer.resolve leave the root, so an attacker can read any file.";
        issues.add(new Issue("PEB-25", flawTitle, flaw, List.of(), opened.plus(Duration.ofDays(49)), null));
        return issues;
    }

    /** Writes the history, and returns the labels as CSV. */
    private String write() throws IOException {
        main = writer.commit(
                "Start Pebble, a made-up file server", Map.of("README.md", "Pebble is made up.\n", FILES, server()));
        int number = 1;
        for (List<String> topic : Lists.cartesianProduct(PARTS, ASPECTS)) {
            request(number++, topic.get(0), topic.get(1));
        }
        writer.tag("v1.0", main);
        String release = main;

        String normalize = "file = file.normalize();";
        String check = "if (!file.startsWith(root)) throw new SecurityException(\"path traversal is not allowed\");";
        writer.after(Duration.ofDays(2)).by("Example");
        String fix = writer.commit(
                "Fix path check: reject files outside the root folder", Map.of(FILES, server(normalize, check)), main);
        writer.tag("the-fix", fix);
        writer.after(Duration.ofHours(5));
        String links = writer.commit(
                "Resolve symbolic links before the path check\n\nThe fix still let a link lead outside the root folder.",
                Map.of(FILES, server("file = file.toRealPath();", check)),
                fix);
        writer.tag("its-child", links);
        main = writer.commit(
                "Let the path check handle missing files",
                Map.of(FILES, server("file = Files.exists(file) ? file.toRealPath() : file.normalize();", check)),
                links);
        writer.after(Duration.ofDays(6));
        main = writer.commit(
                "Describe installation", Map.of("README.md", "Pebble is made up.\nUnpack it and run it.\n"), main);
        writer.tag("v1.1", main);
        writer.branch("main", main);

        String backport = writer.commit("Backport the path check", Map.of(FILES, server(normalize, check)), release);
        writer.branch("1.0.x", backport);
        writer.tag("v1.0.1", backport);
        label(true, fix, links, backport);
        label(false, main);
        return labels.toString();
    }

    private void label(boolean fixesVulnerability, String... commits) {
        for (String commit : commits) {
            labels.append("pebble," + commit + "," + fixesVulnerability + "\n");
        }
    }

    /** A pull request of two commits, in which the second corrects the first. */
    private void request(int number, String part, String aspect) throws IOException {
        String file = "conf/" + part + "-" + aspect + ".properties";
        String topic = part + " " + aspect;
        writer.after(Duration.ofDays(2)).by("Example" + number % 3);
        String first = writer.commit(
                "PEB-" + number + " Fix the " + topic, Map.of(file, part + "." + aspect + " = " + number + "\n"), main);
        String second = writer.commit(
                "Raise the " + topic + " further",
                Map.of(file, part + "." + aspect + " = " + number * 100 + "\n"),
                first);
        label(isVulnerability(number), first, second);
        String message = "Merge pull request #" + number + " from example/" + part + "\n\nFix the " + topic;
        main = writer.commit(message, Map.of(), main, second);
    }

    private static String server(String... checks) {
        return "class FileServer {\n  Path resolve(Path root, String request) throws IOException {\n    Path file = root.resolve(request);\n"
                + Arrays.stream(checks).map(line -> "    " + line + "\n").collect(joining())
                + "    return file;\n  }\n}\n";
    }
}
