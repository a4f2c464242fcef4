package fixtrace.app;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.example.ExampleProject;
import fixtrace.source.file.CsvFile;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkCommandTest {
    private static final Path EXAMPLE = ExampleProject.folder();
    private static final Path ISSUES = EXAMPLE.resolveSibling("issues.jsonl");

    @TempDir
    Path folder;

    private Map<String, String> link(Object commits, Object... more) {
        Path out = folder.resolve("links.csv");
        assertThat(Run.of(Stream.concat(
                                        Stream.of("link", "--commits", commits, "--issues", ISSUES, "--out", out),
                                        Stream.of(more))
                                .toArray())
                        .status())
                .isZero();
        return CsvFile.read(out, "commit", "issue", "score").stream()
                .collect(toMap(line -> line.get("subject"), line -> line.optional("issue") + " " + line.get("how")));
    }

    @Test
    void everyCommitHasARowThatSaysHowItWasLinked() {
        assertThat(link(EXAMPLE, "--project", "PEB"))
                .hasSize(53)
                .containsEntry("PEB-2 Fix the cache timeout", "PEB-2 named")
                .containsEntry("Fix path check: reject files outside the root folder", "PEB-25 fielded");
    }

    @Test
    void aNamedKeyWinsAndACommitWithoutAPatchKeepsItsRow() throws IOException {
        Path commits = Files.writeString(folder.resolve("commits.jsonl"), """
                {"repo": "a/b", "id": "1", "message": "PEB-1 Files outside the root folder", "files": null}
                {"repo": "a/b", "id": "2", "message": "Zzz", "time": "2010-01-01T00:00:00Z", "files": []}
                """);
        assertThat(link(commits, "--linker", "frlink").values()).containsExactlyInAnyOrder("PEB-1 named", " none");
        assertThat(link(commits)).containsEntry("Zzz", " declined");
    }

    @Test
    void anUnknownProjectIsRefused() {
        assertThat(Run.of("link", "--commits", EXAMPLE, "--issues", ISSUES, "--project", "pep")
                        .err())
                .contains("Did you mean 'PEB'?");
    }

    @Test
    void aMergedBranchNamesTheIssueAndOneThatIsAbsentIsNotGuessedAt() throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder.resolve("repo"))) {
            String start = writer.commit("PEB-999 Wrong default for the cache size", Map.of("a", "1\n"));
            String side = writer.commit("Tidy", Map.of("a", "2\n"), start);
            writer.branch("main", writer.commit("Merge branch 'feature/peb-3-tidy' into PEB-4", Map.of(), start, side));
        }

        assertThat(link(folder.resolve("repo")))
                .isEqualTo(Map.of("Tidy", "PEB-3 named", "PEB-999 Wrong default for the cache size", "PEB-999 absent"));
        assertThat(Run.of("link", "--commits", folder.resolve("repo"), "--issues", ISSUES)
                        .err())
                .contains("absent from those given, such as PEB-999");
    }
}
