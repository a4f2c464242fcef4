package fixtrace.app;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import fixtrace.source.file.CsvFile;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FollowUpsTest {
    private static final String BODY = IntStream.range(0, 40)
            .mapToObj(i -> "    step_number(" + i + ");\n")
            .collect(joining());
    private static final String FIXED = "    if (length > limit) return -1;\n";
    private static final String WHOLE = "    if (length < 0 || length > limit) return -1;\n";

    @TempDir
    Path folder;

    private Path repo;
    private String fix;
    private String tidy;
    private String undeclared;
    private String declared;

    /** The fix's line is indented, pushed down, moved to another file and then rewritten. Release 1.0 comes in between. */
    @BeforeEach
    void history() throws IOException {
        repo = folder.resolve("repo");
        try (HistoryWriter writer = new HistoryWriter(repo)) {
            String start = writer.commit("Start", Map.of("read.c", BODY, "send.c", "send();\n"));
            fix = writer.commit(
                    "Fix a buffer overflow: check the packet length", Map.of("read.c", BODY + FIXED), start);
            tidy = writer.commit("Fix indentation", Map.of("read.c", " " + BODY + FIXED), fix);
            String tip = writer.commit("Add a header", Map.of("read.c", "// header\n".repeat(30) + BODY + FIXED), tidy);
            tip = writer.commit(
                    "Move the reader", Map.of("read.c", "", "io/read.c", "// header\n".repeat(30) + BODY + FIXED), tip);
            for (int i = 0; i < 15; i++) {
                tip = writer.by("Other").commit("Describe part " + i, Map.of("part" + i + ".md", "text\n"), tip);
            }
            writer.tag("1.0", tip);
            undeclared = writer.by("Example")
                    .commit(
                            "Fix the packet length check again",
                            Map.of("io/read.c", "// header\n".repeat(30) + BODY + WHOLE),
                            tip);
            declared = writer.after(Duration.ofDays(100))
                    .commit(
                            "Sender\n\nFollow-up to " + fix.substring(0, 9),
                            Map.of("send.c", "send(0);\n"),
                            undeclared);
            writer.branch("main", declared);
            writer.tag("1.1", declared);
        }
    }

    @Test
    void everyCandidateGetsARowAndTheFixsLinesAreFollowed() throws IOException {
        Run.of(
                "supplements",
                repo,
                "--fixes",
                Files.writeString(folder.resolve("fixes.csv"), "fix\n" + fix),
                "--out",
                folder.resolve("out.csv"));
        List<CsvFile.Line> ofTheFix = CsvFile.read(folder.resolve("out.csv"), "child", "score").stream()
                .filter(row -> row.get("fix").equals(fix))
                .toList();
        Map<String, CsvFile.Line> rows = Maps.uniqueIndex(ofTheFix, row -> row.get("child"));
        assertThat(rows).hasSizeGreaterThan(10);
        assertThat(Maps.filterValues(rows, row -> row.flag("supplementary"))).containsOnlyKeys(undeclared, declared);
        assertThat(rows.get(undeclared).get("evidence")).startsWith("rewrites 1 of the 1 lines");
        assertThat(rows.get(undeclared).get("distance")).isEqualTo("19");
        assertThat(Maps.filterValues(rows, row -> row.flag("declared"))).containsOnlyKeys(declared);
        assertThat(rows).containsKey(tidy);
    }

    @Test
    void aFindingWarnsOfTheReleaseThatHasOnlyTheFix() {
        assertThat(Run.of("scan", repo).out())
                .containsSubsequence(
                        "Fix a buffer overflow",
                        "completed by",
                        "length check again",
                        "WARNING: 1.0 has the fix without");
    }

    /** Measures on mine.csv. The run fails if a measure is outside its expected range. */
    private Run runOnMyPairs(String measures, String expected) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.yaml"), """
                dataset: {use: follow-ups, pairs: mine.csv}
                systems: [direct-child]
                splits: [whole]
                measures: %s
                expect: %s
                """.formatted(measures, expected));
        return Run.of("run", file, "--out", folder.resolve("results"));
    }

    @Test
    void declarationsBecomeADatasetToMeasureOn() throws IOException {
        Run.of("data", "follow-ups", repo, "--out", folder.resolve("mine.csv"));
        assertThat(CsvFile.read(folder.resolve("mine.csv"), "fix"))
                .singleElement()
                .matches(row ->
                        row.get("fix").equals(fix) && row.get("follow_up").equals(declared));
        assertThat(runOnMyPairs("[fixes, first]", "{fixes: [1, 1], first: [0, 0]}")
                        .status())
                .isZero();
        assertThat(folder.resolve("results/mine/provenance.json")).content().doesNotContain(".git", repo.toString());
    }

    @Test
    void movingACheckIsAFixAndNoTidying() throws IOException {
        Path moved = folder.resolve("moved");
        try (HistoryWriter writer = new HistoryWriter(moved)) {
            String start = writer.commit("Start", Map.of("read.c", BODY + FIXED));
            String first = writer.commit(
                    "Fix a buffer overflow: check the packet length first", Map.of("read.c", FIXED + BODY), start);
            writer.branch(
                    "main", writer.commit("Fix the packet length check again", Map.of("read.c", WHOLE + BODY), first));
        }
        assertThat(Run.of("supplements", moved).out()).containsSubsequence("length first", "+ ", "length check again");
    }

    @Test
    void theFinderSavedIsRefusedWithoutAStackTrace() {
        assertThat(Run.of("supplements", repo, "--finder", "saved").err())
                .contains("Give the model's file")
                .hasLineCount(1);
    }

    @Test
    void aRowThatIsLabelledNoLeavesTheShortlistsWhole() throws IOException {
        Files.writeString(
                folder.resolve("mine.csv"),
                "repo,fix,follow_up,label\nrepo," + fix + "," + undeclared + ",yes\nrepo," + fix + "," + tidy
                        + ",no\n");
        assertThat(runOnMyPairs("[n, positives]", "{n: [10, 20], positives: [1, 1]}")
                        .status())
                .isZero();
    }
}
