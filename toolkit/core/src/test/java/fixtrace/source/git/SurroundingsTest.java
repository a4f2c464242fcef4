package fixtrace.source.git;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import fixtrace.model.Commit;
import fixtrace.model.Hunk;
import fixtrace.source.file.CommitFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurroundingsTest {
    @TempDir
    Path folder;

    /** The one hunk that replaces OLD by NEW in a text whose lines are separated by ~. */
    private Hunk hunk(String text) throws IOException {
        String lines = text.replace('~', '\n') + "\n";
        try (HistoryWriter writer = new HistoryWriter(folder)) {
            String first = writer.commit("Add", Map.of("f", lines));
            String second = writer.commit("Change", Map.of("f", lines.replace("OLD", "NEW")), first);
            return Iterables.getOnlyElement(
                    GitRepository.open(folder).commit(second).files().get(0).hunks());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "class A {~    int a() {~    }~    void b(int x) {~        if (x > 0) {~            OLD; | void b(int x) {",
                "static int~parse(char *s)~{~\tfor (;;) {~\t}~out:~\tOLD; | parse(char *s)",
                "class A:~    def run(self):~        with open(x) as f:~            OLD | def run(self):",
                "func (s *Server) Serve() error {~\tgo func() {~\t}()~\tOLD | func (s *Server) Serve() error {",
                "class A {~    int a() {~    }~    int OLD; | class A {",
                "def a():~    pass~OLD = 1 | ''"
            })
    void aHunkKnowsTheDefinitionThatEnclosesIt(String text, String heading) throws IOException {
        assertThat(hunk(text).heading()).isEqualTo(heading);
    }

    @Test
    void aHunkHasUpToThreeLinesOnEachSide() throws IOException {
        Hunk hunk = hunk("1~2~3~4~OLD~5");
        assertThat(List.of(hunk.before(), hunk.after())).containsExactly(List.of("2", "3", "4"), List.of("5"));
    }

    @Test
    void aCommitKnowsWhatBecameOfEachFileAndSurvivesAFile() throws IOException {
        String text = "a\nb\nc\nd\n";
        try (HistoryWriter writer = new HistoryWriter(folder.resolve("repo"))) {
            String first = writer.commit("Add", Map.of("edited", "caf\u00e9\n", "gone", "x\n", "old", text));
            String second = writer.commit(
                    "Change", Map.of("edited", "tea\n", "gone", "", "old", "", "moved", text, "new", "y\n"), first);
            GitRepository repository = GitRepository.open(folder.resolve("repo"));
            Commit commit = repository.commit(second);

            assertThat(commit.files())
                    .extracting(file -> file.status() + " " + file.path() + " "
                            + repository.textBefore(commit, file).orElse("-").strip() + " "
                            + repository.textAfter(commit, file).orElse("-").strip())
                    .containsExactlyInAnyOrder(
                            "MODIFIED edited caf\u00e9 tea",
                            "DELETED gone x -",
                            "ADDED new - y",
                            "RENAMED moved a\nb\nc\nd a\nb\nc\nd");

            List<CommitFile.Entry> entries = List.of(
                    new CommitFile.Entry(commit, Optional.of(true), true),
                    new CommitFile.Entry(commit.withoutLines(), Optional.empty(), true));
            CommitFile.write(entries, folder.resolve("commits.jsonl"));
            assertThat(CommitFile.read(folder.resolve("commits.jsonl"))).isEqualTo(entries);
        }
    }
}
