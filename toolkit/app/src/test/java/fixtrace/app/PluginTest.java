package fixtrace.app;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.CharStreams;
import com.google.common.io.MoreFiles;
import fixtrace.io.TextFile;
import fixtrace.plugin.PluginProvider;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A researcher's project: a dataset of their own, and a jar with a linker and a learner, run as real processes. */
class PluginTest {
    /** The learner logs each fit, and halts the JVM at the fit that a system property names. */
    private static final String SOURCE = """
            import fixtrace.hermes.*;
            import fixtrace.learn.*;
            import java.nio.file.*;
            import fixtrace.link.*;
            import fixtrace.plugin.*;
            import java.util.*;

            public class Mine implements PluginProvider {
                static final Setting<String> WORD = Setting.text("word", "attack", "the word to look for");
                static final Setting<Optional<Path>> FILE = Setting.path("file", "subjects (default: list.txt)");
                static int fits;
                public boolean isCacheable() { return false; }
                static Counts listed(Optional<Path> file, String subject) {
                    try {
                        return Counts.of("" + Files.readAllLines(file.orElse(Path.of("list.txt"))).contains(subject), 1);
                    } catch (java.io.IOException e) {
                        throw new IllegalStateException(e);
                    }
                }

                public List<Plugin<?>> plugins() {
                    Linker byTitle = (commit, pool) -> pool.best(issue -> issue.title().equals(commit.subject()) ? 1 : 0);
                    return List.of(
                        Plugin.of(View.KIND, "listed", "", part -> (CommitView) c -> listed(part.get(FILE), c.subject()), FILE),
                            Plugin.of(Linker.KIND, "by-title", "Equal titles.", part -> byTitle),
                        Plugin.of(Learner.KIND, "keyword", "One word.", part -> rows -> fit(part.get(WORD)), WORD));
                }

                static synchronized Model fit(String word) {
                    if (++fits == Integer.getInteger("halt", -1)) Runtime.getRuntime().halt(137);
                    System.err.println("fitted");
                    return row -> row.vector("issue").get(SparseVector.hash(word));
                }
            }
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeProject() throws IOException {
        StringBuilder labels = new StringBuilder("Repository;Commit;Label\nshop;deadbeef;1\nelsewhere;deadbeef;0\n");
        StringBuilder issues = new StringBuilder();
        try (HistoryWriter writer = new HistoryWriter(folder.resolve("shop"))) {
            for (int i = 0; i < 24; i++) {
                labels.append("shop;%.9s;%s\n"
                        .formatted(
                                writer.commit("Change " + i, Map.of("file", "name" + i + "\n")),
                                i % 3 == 0 ? "yes" : "no"));
                issues.append("{\"key\": \"S-%s\", \"title\": \"Change %s\", \"body\": \"%s\"}\n"
                        .formatted(i, i, i % 3 == 0 ? "an attack" : "a typo"));
            }
        }
        Files.writeString(folder.resolve("labels.csv"), labels);
        Files.writeString(folder.resolve("issues.jsonl"), issues);
        Files.writeString(folder.resolve("mine.yaml"), """
                dataset: {use: own, labels: labels.csv, issues: issues.jsonl}
                systems:
                  mine: {use: hermes, views: [issue], combiner: join, linker: by-title, learner: keyword, min-documents: {}}
                splits: [{use: random, folds: 8}]
                """);
        buildJar(SOURCE);
    }

    private void buildJar(String code) throws IOException {
        Path classes = Files.createDirectories(folder.resolve("classes/META-INF/services"))
                .getParent()
                .getParent();
        Files.writeString(classes.resolve("META-INF/services/" + PluginProvider.class.getName()), "Mine\n");
        Path source = Files.writeString(folder.resolve("Mine.java"), code);
        tool(
                "javac",
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                classes.toString(),
                source.toString());
        tool("jar", "cf", folder.resolve("mine.jar").toString(), "-C", classes.toString(), ".");
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    private CompletableFuture<Run> start(int haltAt, String... arguments) throws IOException {
        Path out = Files.createTempFile(folder, "out", ".txt");
        Path err = Files.createTempFile(folder, "err", ".txt");
        ProcessBuilder process = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                "-Dhalt=" + haltAt,
                "-Dfixtrace.home=" + System.getProperty("fixtrace.home"),
                Main.class.getName(),
                "--plugin",
                "mine.jar",
                "--threads",
                "1");
        process.command().addAll(List.of(arguments));
        process.environment().put("FIXTRACE_CACHE", folder.resolve("cache").toString());
        return process.directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start()
                .onExit()
                .thenApply(done -> new Run(done.exitValue(), text(out), text(err)));
    }

    private static String text(Path file) {
        return TextFile.read(file, CharStreams::toString);
    }

    private Map<Path, String> files(String results) throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve(results))) {
            return files.filter(Files::isRegularFile)
                    .collect(toMap(folder.resolve(results)::relativize, PluginTest::text));
        }
    }

    @Test
    void theJarsPartsRunFromYamlAndARebuiltJarMeetsNoOldResult() throws IOException {
        Run run = start(-1, "run", "mine.yaml").join();
        assertThat(run.out())
                .containsPattern("1.000 +1.000 +1.000")
                .contains(
                        "24 usable commits",
                        "line 2: shop has no commit 'deadbeef'",
                        "line 3: there is no clone of elsewhere");
        assertThat(start(-1, "list", "linker").join().out())
                .containsPattern("by-title +Equal titles. \\[needs source data]");
        assertThat(start(-1, "rerun", "out").join().out())
                .contains("same results")
                .hasLineCount(1);

        buildJar(SOURCE.replace("? 1 : 0", "? 0 : 0")); // now it links nothing
        Run rerun = start(-1, "rerun", "out").join();
        assertThat(rerun.status()).isEqualTo(1);
        assertThat(rerun.out()).contains("DIFFERENT results", "f1: was 1, is 0", "the predictions differ", "plug-in ");
    }

    @Test
    void anArchiveRerunsWithoutTheFilesAndClonesThatItWasMadeOf() throws IOException {
        assertThat(start(-1, "pack", "mine.yaml").join().status()).isZero();
        for (String name : List.of("shop", "cache", "labels.csv", "issues.jsonl", "mine.yaml")) {
            MoreFiles.deleteRecursively(folder.resolve(name));
        }

        Run rerun = start(-1, "rerun", "mine.zip").join();

        assertThat(rerun.out()).contains("matches  labels all mine random f1: 1", "same results");
        assertThat(rerun.status()).isZero();
        try (var zip = FileSystems.newFileSystem(folder.resolve("mine.zip"));
                Stream<Path> files = Files.walk(zip.getPath("/"))) {
            assertThat(files.filter(file -> file.toString().matches(".*\\.(json|yaml|md|html|csv)"))
                            .map(PluginTest::text))
                    .isNotEmpty()
                    .noneMatch(text -> text.contains(folder.toString()));
        }
    }

    @Test
    void aKilledRunResumesAndTwoRunsShareOneCache() throws IOException {
        var first = start(-1, "run", "mine.yaml", "--out", "first");
        var second = start(-1, "run", "mine.yaml", "--out", "second");
        assertThat(List.of(first.join().status(), second.join().status())).containsOnly(0);
        assertThat(files("first"))
                .containsKey(Path.of("mine", "predictions.csv"))
                .isEqualTo(files("second"));

        MoreFiles.deleteRecursively(folder.resolve("cache"));
        assertThat(start(6, "run", "mine.yaml", "--out", "killed").join().status())
                .isEqualTo(137);
        Run resumed = start(-1, "run", "mine.yaml", "--out", "killed").join();
        assertThat(resumed.err().lines().filter("fitted"::equals)).hasSize(8 - 5);
        assertThat(files("killed")).isEqualTo(files("first"));
    }

    @Test
    void resultsNeverReplaceTheExperimentsOwnInput() throws IOException {
        assertThat(start(-1, "run", "mine.yaml").join().status()).isZero();
        Map<Path, String> before = files("out");
        Path experiment = folder.resolve("mine.yaml");
        Files.writeString(
                experiment, Files.readString(experiment).replace("labels.csv", "out/mine/predictions.csv, clones: ."));

        Run run = start(-1, "run", "mine.yaml").join();

        assertThat(run.err()).contains("predictions.csv, which the experiment reads");
        assertThat(run.status()).isEqualTo(2);
        assertThat(files("out")).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{use: listed, file: list.txt}", "listed"})
    void aViewMeetsNoOldCountsOnceAFileThatItReadsHasChanged(String view) throws IOException {
        Files.writeString(folder.resolve("mine.yaml"), """
        dataset: {use: own, labels: labels.csv}
        systems: [{use: sabetta, views: [%s]}]
        splits: [{use: random, folds: 2}]
        measures: [auc]
        """.formatted(view));
        // Only a view that is given its file may promise that it can be cached.
        buildJar(SOURCE.replace("return false;", "return " + view.contains("file") + ";"));

        Files.writeString(
                folder.resolve("list.txt"),
                IntStream.range(0, 8).mapToObj(i -> "Change " + 3 * i + "\n").collect(joining()));
        assertThat(start(-1, "run", "mine.yaml").join().out()).contains("1.000");
        Files.writeString(folder.resolve("list.txt"), "nothing\n");
        assertThat(start(-1, "run", "mine.yaml").join().out()).contains("0.500");
    }

    @Test
    void aNameThatIsTakenIsRefusedInAnyLetterCase() throws IOException {
        buildJar(SOURCE.replace("by-title", "FRLink"));

        Run run = start(-1, "list").join();

        assertThat(run.err()).contains("Mine offers the linker 'FRLink', but fixtrace.link.frlink.FrLink");
        assertThat(run.status()).isEqualTo(2);
    }
}
