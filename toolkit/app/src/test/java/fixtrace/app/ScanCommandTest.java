package fixtrace.app;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.example.ExampleProject;
import fixtrace.hermes.FittedDetector;
import fixtrace.scan.FindingFilter;
import fixtrace.scan.Scanner;
import fixtrace.source.file.CsvFile;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import fixtrace.supbc.decision.FittedFinder;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScanCommandTest {
    private static final Path EXAMPLE = ExampleProject.folder();

    @TempDir
    Path folder;

    private List<CsvFile.Line> rows(int status, Object... arguments) {
        assertThat(Run.of(Stream.concat(Stream.of("scan", "--out", folder.resolve("out.csv")), Stream.of(arguments))
                                .toArray())
                        .status())
                .isEqualTo(status);
        return CsvFile.read(folder.resolve("out.csv"), "rank", "repo", "commit", "score", "subject");
    }

    @Test
    void theSilentFixComesFirstWithAllThatBelongsToIt() {
        List<CsvFile.Line> rows = rows(0, EXAMPLE, "--rev", "HEAD", "--issues", EXAMPLE.resolveSibling("issues.jsonl"));
        CsvFile.Line best = rows.get(0);
        try (GitRepository repository = ExampleProject.open()) {
            assertThat(Stream.of("commit", "disclosed", "tag", "issue", "files", "backports")
                            .map(best::get))
                    .containsExactly(
                            repository.resolve("the-fix"),
                            "false",
                            "v1.1",
                            "PEB-25",
                            "src/FileServer.java",
                            repository.resolve("1.0.x"));
            assertThat(best.get("supplements"))
                    .isEqualTo(repository.resolve("its-child") + " " + repository.resolve("v1.1~1"));
        }
        assertThat(best.get("words")).contains("reject");
        assertThat(best.get("key lines")).contains("if (!file.startsWith(root))");
        assertThat(rows).hasSize(53);
    }

    @Test
    void aRangeOrADateLimitsTheCommits() {
        assertThat(rows(0, EXAMPLE, "--rev", "v1.0..v1.1")).hasSize(4);
        assertThat(rows(0, EXAMPLE, "--since", "2021-04-25"))
                .extracting(row -> row.get("subject"))
                .containsExactlyInAnyOrder("Describe installation", "Backport the path check");
    }

    @Test
    void twinsAreOneFindingButKeepTheirRowsAndTextStaysText() throws IOException {
        String subject = "=HYPERLINK(\"x\") </script><b>XSS</b> & $1 {{data}} \u001b[31m";
        try (HistoryWriter writer = new HistoryWriter(folder.resolve("repo"))) {
            String empty = writer.commit("Start", Map.of());
            Map<String, String> patch = Map.of("Page.java", "escapeHtml(input)\n");
            writer.branch(
                    "main",
                    writer.commit(
                            "Merge",
                            Map.of(),
                            writer.commit(subject, patch, empty),
                            writer.commit("Copy", patch, empty)));
        }
        assertThat(rows(0, folder.resolve("repo")))
                .extracting(row -> row.get("subject"))
                .containsExactlyInAnyOrder("'" + subject, "Copy", "Start");
        assertThat(Run.of("scan", folder.resolve("repo")).out())
                .contains("HYPERLINK", "backports: ")
                .doesNotContain(" Copy", "\u001b");
        assertThat(Run.of("scan", folder.resolve("repo"), "--out", folder.resolve("page.html"))
                        .status())
                .isZero();
        assertThat(folder.resolve("page.html"))
                .content()
                .contains("HYPERLINK", "& $1 {{data}}")
                .doesNotContain("<b>XSS");
    }

    @Test
    void aRevertIsNoBackport() throws IOException {
        Map<String, String> before = Map.of("Page.java", "writer.print(header, input, footer)\n");
        try (HistoryWriter writer = new HistoryWriter(folder.resolve("repo"))) {
            writer.branch(
                    "main",
                    writer.commit(
                            "Revert",
                            before,
                            writer.commit(
                                    "Escape",
                                    Map.of("Page.java", "writer.print(header, escape(input), footer)\n"),
                                    writer.commit("Start", before))));
        }
        assertThat(rows(0, folder.resolve("repo")))
                .hasSize(3)
                .allMatch(row -> row.optional("backports").isEmpty());
    }

    @Test
    void aRepositoryThatFailsDoesNotStopTheRest() throws IOException {
        assertThat(rows(
                        1,
                        "--list",
                        Files.writeString(folder.resolve("list.txt"), "# mine\nmissing\n\n" + EXAMPLE + "\n")))
                .hasSize(54);
    }

    @Test
    void aSecondScanScoresOnlyTheNewCommits() throws IOException {
        List<Integer> scored = new ArrayList<>();
        Workers counting = new Workers(1, (job, steps) -> {
            if (job.startsWith("scoring")) {
                scored.add(steps);
            }
            return Progress.SILENT.start(job, steps);
        });
        Scanner scanner = new Scanner(
                FittedDetector.saved(Optional.empty()),
                FittedFinder.shipped(),
                FindingFilter.STANDARD,
                Optional.empty(),
                counting);
        Path repo = folder.resolve(String.valueOf(folder.getFileName())); // a name that the cache has not seen
        try (HistoryWriter writer = new HistoryWriter(repo)) {
            String second = writer.commit("Two", Map.of("a", "2\n"), writer.commit("One", Map.of("a", "1\n")));
            writer.branch("main", second);
            assertThat(scanner.scan(repo.toString()).table().rowCount()).isEqualTo(2);
            writer.branch("main", writer.commit("Three", Map.of("a", "3\n"), second));
            assertThat(scanner.scan(repo.toString()).table().rowCount()).isEqualTo(3);
        }
        assertThat(scored).containsExactly(2, 1);
    }

    @Test
    void ownCodeLeadsAndTheOtherKindsFollowOrAreLeftOut() throws IOException {
        Path repo = folder.resolve("repo");
        try (HistoryWriter writer = new HistoryWriter(repo)) {
            String code = writer.commit("Check the length", Map.of("read.go", "if n > max { return err }\n"));
            String upgrade = writer.commit(
                    "Fix CVE-2020-1234, a security vulnerability", Map.of("go.mod", "net v0.2.0\n"), code);
            writer.branch(
                    "main",
                    writer.commit(
                            "Describe the XSS vulnerability",
                            Map.of("SECURITY.md", "An attacker can inject.\n"),
                            upgrade));
        }
        assertThat(rows(0, repo))
                .extracting(row -> row.get("kind"))
                .containsExactly("code", "dependency", "docs-or-tests");
        assertThat(Run.of("scan", repo).out())
                .containsSubsequence(
                        "Check the length",
                        "Dependency upgrades",
                        "Fix CVE",
                        "Documentation or tests only",
                        "Describe");
        assertThat(Run.of("scan", repo, "--undisclosed").out())
                .contains("Check the length")
                .doesNotContain("CVE", "XSS");
        assertThat(Run.of("scan", repo, "--kind", "dependency").out())
                .contains("CVE")
                .doesNotContain("Check the length", "XSS");
        assertThat(rows(0, repo, "--undisclosed")).hasSize(3);
    }

    @Test
    void aShardScansItsShareAndALastRunRanksThemAll() throws IOException {
        Path other = folder.resolve("other");
        try (HistoryWriter writer = new HistoryWriter(other)) {
            writer.branch("main", writer.commit("Fix XSS", Map.of("Page.java", "escapeHtml(input)\n")));
        }
        assertThat(Run.of("scan", EXAMPLE, other, "--top", 7, "--shard", "2/2").err())
                .contains("other: 1 commits")
                .doesNotContain("pebble");
        assertThat(Run.of("scan", EXAMPLE, "--shard", "3/2").status()).isEqualTo(2);
        List<CsvFile.Line> rows = rows(0, EXAMPLE, other, "--top", 7);
        assertThat(rows).hasSize(55).last().matches(row -> row.get("rank").equals("55"));
        Function<CsvFile.Line, Double> score = row -> Double.parseDouble(row.get("score"));
        assertThat(rows.subList(0, 8))
                .allMatch(row -> !row.optional("files").isEmpty())
                .isSortedAccordingTo(Comparator.comparing(score).reversed());
        assertThat(rows.subList(8, 55))
                .isSortedAccordingTo(Comparator.comparing(score).reversed());
    }

    @Test
    void aSavedScanIsNotUsedOnceARefHasMoved() throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder.resolve("repo"))) {
            String first = writer.commit("One", Map.of("a.c", "1\n"));
            writer.branch("main", first);
            assertThat(rows(0, folder.resolve("repo")).get(0).optional("tag")).isEmpty();
            writer.tag("1.0", first);
            assertThat(rows(0, folder.resolve("repo")).get(0).optional("tag")).isEqualTo("1.0");
        }
    }

    @Test
    void aLineThatIsCutInsideAnEmojiIsStillReported() throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder.resolve("emoji"))) {
            String faces = "\uD83D\uDE00".repeat(600);
            writer.branch("main", writer.commit(faces, Map.of("a.c", faces + "\nx" + faces + "\n")));
        }
        assertThat(rows(0, EXAMPLE, folder.resolve("emoji")))
                .filteredOn(row -> row.get("repo").equals("emoji"))
                .singleElement()
                .matches(row -> row.get("subject").matches("\uD83D\uDE00+\\.\\.\\."));
    }

    @Test
    void aBackportOutsideTheRangeDisclosesAFinding() throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder.resolve("repo"))) {
            String start = writer.commit("Start", Map.of("a.c", "start();\n"));
            Map<String, String> fixed = Map.of("a.c", "start();\ncheck(length);\n");
            writer.branch("main", writer.commit("Check the length", fixed, start));
            writer.branch("old", writer.commit("Check the length\n\nThis is for CVE-2020-1234.", fixed, start));
        }
        assertThat(rows(0, folder.resolve("repo"), "--rev", "HEAD"))
                .filteredOn(row -> row.flag("disclosed"))
                .extracting(row -> row.get("subject"))
                .containsExactly("Check the length");
    }
}
