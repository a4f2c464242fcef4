package fixtrace.app;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.io.AtomicFile;
import fixtrace.source.file.CsvFile;
import fixtrace.source.git.HistoryWriter;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RightRepositoryTest {
    @TempDir
    Path folder;

    private String repository(String path, String message) throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder.resolve(path))) {
            String id = writer.commit(message, Map.of("src/A.go", "escape(input)\n"));
            writer.branch("main", id);
            return id;
        }
    }

    private List<String> rows(Object... locations) {
        Path out = folder.resolve("scan.csv");
        Run run = Run.of(Stream.concat(Stream.of("scan", "--out", out), Stream.of(locations))
                .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return CsvFile.read(out, "repo", "subject").stream()
                .map(line -> line.get("repo") + " " + line.get("subject"))
                .toList();
    }

    @Test
    void twoRepositoriesOfOneNameStayApartAndOneGivenTwiceIsReadOnce() throws IOException {
        repository("a/shop", "First");
        repository("b/shop", "Second");

        assertThat(rows(
                        folder.resolve("a/shop"),
                        folder.resolve("b/shop"),
                        folder.resolve("a/shop").toUri()))
                .containsExactlyInAnyOrder(folder.resolve("a/shop") + " First", folder.resolve("b/shop") + " Second");
    }

    /** Twelve commits, of which the first is the same for every author. Gives their labels. */
    private String history(String path, String author) throws IOException {
        StringBuilder labels = new StringBuilder("repo,commit,label\n");
        try (HistoryWriter writer = new HistoryWriter(folder.resolve(path))) {
            String id = writer.commit("Begin", Map.of("README", "hello\n"));
            for (int i = 1; i < 12; i++) {
                id = writer.by(author)
                        .commit(
                                (i % 2 == 0 ? "Escape field " : "Draw part ") + i,
                                Map.of(i + ".go", "f" + i + "()\n"),
                                id);
                labels.append(path + "," + id + "," + (i % 2 == 0) + "\n");
            }
            writer.branch("main", id);
        }
        return labels.toString();
    }

    @Test
    void aScanSaysEachTimeWhetherItsModelLearnedFromTheRepository() throws IOException {
        Path labels = Files.writeString(folder.resolve("labels.csv"), history("shop", "ada"));
        Path model = folder.resolve("m.json.gz");
        Run.of("train", "detector", model, "--system", "sabetta", "--dataset", "{use: own, labels: '" + labels + "'}");
        history("acme__store", "ada");
        history("sibling", "bob");
        repository("other/shop", "Unrelated");

        for (int time = 0; time < 2; time++) {
            assertThat(Run.of("scan", folder.resolve("acme__store"), "--model", model)
                            .err())
                    .contains("The detector learned from commits of acme__store (as shop).");
        }
        assertThat(Run.of("scan", folder.resolve("sibling"), "--model", model).err())
                .contains("learned from shop, and sibling has the same first commit");
        assertThat(Run.of("scan", folder.resolve("other/shop"), "--model", model)
                        .err())
                .contains("1 commits")
                .doesNotContain("learned from");
    }

    @ParameterizedTest
    @ValueSource(strings = {"file://%s/my%%20shop+@2.git/", "FILE://localhost%s/my shop+@2"})
    void aFileUrlIsReadAsGitReadsIt(String url) throws IOException {
        repository("my shop+@2.git", "First");

        assertThat(rows(url.formatted(folder))).containsExactly("my shop+@2 First");
    }

    @Test
    void aFolderThatTheRepositoryAroundItDoesNotTrackIsRefused() throws IOException {
        repository("study/.git", "My notes");
        Files.writeString(folder.resolve("study/.git/config"), "[core]\nbare = false\n");

        Run run = Run.of("scan", Files.createDirectories(folder.resolve("study/download")));

        assertThat(run.err()).contains("download is no Git repository");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void whatWasReadAndWhatWasNotIsSaid() throws IOException {
        String id = repository("shop", "First");
        AtomicFile.write(folder.resolve("shop/refs/replace/" + "a".repeat(40)), id + "\n");

        assertThat(Run.of("scan", folder.resolve("shop")).err())
                .contains("1 commits in all branches (1) and tags (0)", "replace refs", "--rev " + id);
    }

    @Test
    void outputThatCannotBeWrittenIsAFailure() {
        PrintWriter closed = new PrintWriter(new BufferedWriter(new StringWriter()));
        closed.close();

        assertThat(Main.run(closed, new PrintWriter(new StringWriter()), "list", "split"))
                .isEqualTo(1);
    }
}
