package fixtrace.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import fixtrace.source.git.HistoryWriter;
import fixtrace.store.Code;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A user's view that asks the history, and says aloud what it is told. It claims that it may be cached. */
class HistoryViewTest {
    private static final String SOURCE = """
            import fixtrace.hermes.*;
            import fixtrace.learn.*;
            import fixtrace.plugin.*;
            import java.util.*;

            public class Asking implements PluginProvider {
                public boolean isCacheable() { return true; }

                public List<Plugin<?>> plugins() {
                    HistoryView view = (commit, history) -> {
                        var file = commit.files().get(0);
                        int earlier = history.earlierChanges(commit, file).size();
                        System.err.println("told " + commit.repo() + " " + history.revision(commit.id()).message().replace("\\n", "")
                                + " " + earlier + " " + history.firstRelease(commit.id()).orElse("unreleased")
                                + " " + history.textBefore(commit, file).orElse("") + ">" + history.textAfter(commit, file).orElse(""));
                        return Counts.of(earlier % 2 == 0 ? "even" : "odd", 1);
                    };
                    return List.of(Plugin.of(View.KIND, "asking", "", part -> view));
                }
            }
            """;

    private static final String SYSTEM = "{use: sabetta, views: [asking]}";

    @TempDir
    Path folder;

    private final List<String> expected = new ArrayList<>();
    private String head = "";

    @BeforeEach
    void writeProject() throws IOException {
        StringBuilder labels = new StringBuilder("repo,commit,label\n");
        try (HistoryWriter writer = new HistoryWriter(folder.resolve("clones/shop"))) {
            for (int i = 0; i < 12; i++) {
                String[] parents = i == 0 ? new String[0] : new String[] {head};
                head = writer.commit("Step\n\n" + i, Map.of("a.c", "text" + (char) ('a' + i)), parents);
                labels.append("./clones/shop," + head + "," + (i % 2) + "\n");
                String before = i == 0 ? "" : "text" + (char) ('a' + i - 1);
                String release = i <= 5 ? "v1.0" : "unreleased";
                expected.add("told shop Step%s %s %s %s>text%s".formatted(i, i, release, before, (char) ('a' + i)));
                if (i == 5) {
                    writer.tag("v1.0", head);
                }
            }
            writer.branch("main", head);
        }
        Files.writeString(folder.resolve("labels.csv"), labels);
        Files.writeString(
                folder.resolve("study.yaml"),
                "dataset: {use: own, labels: labels.csv}\nsystems: [" + SYSTEM
                        + "]\nsplits: [{use: random, folds: 2}]");

        Path services = Files.createDirectories(folder.resolve("classes/META-INF/services"));
        Files.writeString(services.resolve("fixtrace.plugin.PluginProvider"), "Asking");
        Path source = Files.writeString(folder.resolve("Asking.java"), SOURCE);
        tool("javac", "-proc:none", "-cp", Code.classPath(), "-d", folder.resolve("classes"), source);
        tool("jar", "cf", folder.resolve("asking.jar"), "-C", folder.resolve("classes"), ".");
    }

    private static void tool(String name, Object... arguments) {
        String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words))
                .isZero();
    }

    private Run run(String... arguments) throws IOException {
        Stream<String> all = Stream.concat(Stream.of(arguments), Stream.of("--plugin", "asking.jar"));
        return Run.apart(folder, List.of(), all.toArray());
    }

    private List<String> told(String... arguments) throws IOException {
        Run run = run(arguments);
        assertThat(run.status()).as(run.err()).isZero();
        return run.err()
                .lines()
                .filter(line -> line.startsWith("told "))
                .distinct()
                .toList();
    }

    @Test
    void itIsToldTheSameInARunInTrainingAndInAScan() throws IOException {
        assertThat(told("run", "study.yaml")).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(told(
                        "train",
                        "detector",
                        "m.json.gz",
                        "--system",
                        SYSTEM,
                        "--dataset",
                        "{use: own, labels: labels.csv}"))
                .containsExactlyInAnyOrderElementsOf(expected);
        assertThat(told("scan", "clones/shop", "--model", "m.json.gz")).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(told("scan", "clones/shop", "--model", "m.json.gz", "--rev", "HEAD~1..HEAD"))
                .containsExactly(expected.get(11));

        Files.writeString(folder.resolve("clones/shop/refs/tags/v2.0"), head + "\n");
        assertThat(told("scan", "clones/shop", "--model", "m.json.gz", "--top", "1"))
                .containsExactlyInAnyOrderElementsOf(expected.stream()
                        .map(line -> line.replace("unreleased", "v2.0"))
                        .toList());
    }

    @Test
    void anArchiveNeedsNoClone() throws IOException {
        told("pack", "study.yaml");
        MoreFiles.deleteRecursively(folder.resolve("clones"), RecursiveDeleteOption.ALLOW_INSECURE);

        assertThat(run("rerun", "study.zip").out()).contains("same results");
    }

    private void writeCommitsWithoutAClone() throws IOException {
        StringBuilder commits = new StringBuilder();
        for (int i = 0; i < 4; i++) {
            commits.append("""
                    {"repo": "acme/gone", "id": "abcdef%s", "label": %s, "message": "", "time": "2020-01-01", "files": []}
                    """.formatted(i, i % 2));
        }
        Files.writeString(folder.resolve("commits.jsonl"), commits);
    }

    @Test
    void theShippedDetectorGoesWithoutContextAndSaysSo() throws IOException {
        writeCommitsWithoutAClone();
        Files.writeString(
                folder.resolve("saved.yaml"),
                "dataset: {use: own, commits: commits.jsonl}\nsystems: [saved]\nsplits: [whole]");

        Run run = run("pack", "saved.yaml");

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run("run", "saved.yaml").out()).containsIgnoringWhitespaces("without its context");
        assertThat(run("rerun", "saved.zip").out()).contains("same results");
    }

    @Test
    void commitsWithoutACloneAreRefused() throws IOException {
        writeCommitsWithoutAClone();

        Run run = run(
                "train",
                "detector",
                "m.json.gz",
                "--system",
                SYSTEM,
                "--dataset",
                "{use: own, commits: commits.jsonl}");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("history of acme/gone, which has no clone", "FIXTRACE_CLONES");
    }
}
