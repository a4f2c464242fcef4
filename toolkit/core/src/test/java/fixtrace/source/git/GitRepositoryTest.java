package fixtrace.source.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import fixtrace.model.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectInserter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitRepositoryTest {
    @TempDir
    Path folder;

    /** Writes a commit for each map of files, and reads the last one. */
    private Commit last(List<Map<String, String>> commits, Consumer<GitRepository> check) throws IOException {
        write(commits);
        return read(check);
    }

    private void write(List<Map<String, String>> commits) throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder)) {
            String[] parent = {};
            for (Map<String, String> files : commits) {
                parent = new String[] {writer.commit("Change", files, parent)};
            }
            writer.branch("main", parent[0]);
        }
    }

    private Commit read(Consumer<GitRepository> check) {
        try (GitRepository repository = GitRepository.open(folder)) {
            Commit commit = repository.commit("HEAD");
            check.accept(repository);
            return commit;
        }
    }

    @Test
    void hunksHaveTheirLinesAndPositions() throws IOException {
        Commit commit = last(
                List.of(Map.of("f", "a\nb\nc\nd\n"), Map.of("f", "a\nB\nc\nd\ne\n")),
                repository -> assertThat(repository.commits("HEAD~1..HEAD")).hasSize(1));
        assertThat(commit.files().get(0).hunks())
                .containsExactly(
                        new Hunk(2, List.of("b"), 2, List.of("B"), List.of("a"), List.of("c", "d"), ""),
                        new Hunk(4, List.of(), 5, List.of("e"), List.of("c", "d"), List.of(), ""));
    }

    @Test
    void renamesAndLineEndsChangeNoLines() throws IOException {
        Commit commit = last(
                List.of(
                        Map.of("old", "moved\n", "crlf", "a\nb\n"),
                        Map.of("old", "", "new", "moved\n", "crlf", "a\nb\r\n")),
                repository -> {});
        assertThat(commit.files())
                .extracting(FileChange::oldPath, FileChange::path)
                .containsExactly(tuple("crlf", "crlf"), tuple("old", "new"));
        assertThat(commit.changedLines()).isZero();
    }

    @Test
    void missingBinaryAndHugeFilesAreSkippedAndCounted() throws IOException {
        write(List.of(
                Map.of("gone", "old\n"),
                Map.of(
                        "gone",
                        "",
                        "lost",
                        "lost\n",
                        "binary",
                        "a\0b",
                        "huge",
                        "line\n".repeat(1 << 20),
                        "fine",
                        "fine\n")));
        String blob = new ObjectInserter.Formatter()
                .idFor(Constants.OBJ_BLOB, "lost\n".getBytes(UTF_8))
                .name();
        Files.delete(folder.resolve("objects").resolve(blob.substring(0, 2)).resolve(blob.substring(2)));
        Commit commit = read(repository ->
                assertThat(repository.skipped()).containsExactlyInAnyOrder(Skip.MISSING, Skip.BINARY, Skip.HUGE));
        assertThat(commit.files()).hasSize(5);
        assertThat(commit.changedLines()).isEqualTo(2);
    }

    @Test
    void releaseNotesAreKnownByNameAndPlace() throws IOException {
        write(List.of(
                Map.of("NEWS", "outdated\n", "README", "no\n", "src/CHANGES", "no\n", "docs/old/NEWS", "no\n"),
                Map.of("NEWS", "1.1\r\nCafé\n", "doc/Release_Notes.md", "1.0\n", "docs/changelog.rst", "0.9"),
                Map.of(
                        "history.py",
                        "no\n",
                        "news_add.php",
                        "no\n",
                        "release_notes.sh",
                        "no\n",
                        "Changes.java",
                        "no\n"),
                Map.of("history.png", "a\0b", "CHANGES", "line\n".repeat(1 << 20), "RELEASES", "lost\n")));
        String blob = new ObjectInserter.Formatter()
                .idFor(Constants.OBJ_BLOB, "lost\n".getBytes(UTF_8))
                .name();
        Files.delete(folder.resolve("objects").resolve(blob.substring(0, 2)).resolve(blob.substring(2)));
        read(repository -> assertThat(repository.releaseNotes()).containsExactly("1.1", "Café", "1.0", "0.9"));

        Files.writeString(folder.resolve("HEAD"), "ref: refs/heads/none\n");
        try (GitRepository headless = GitRepository.open(folder)) {
            assertThat(headless.releaseNotes()).isEmpty();
        }
    }

    @Test
    void theEdgeOfAShallowCloneIsNotCreditedWithEveryFile() throws IOException {
        Files.writeString(
                folder.resolve("shallow"),
                last(List.of(Map.of("a", "a\n"), Map.of("b", "b\n")), repository -> {})
                                .id() + "\n");
        assertThat(read(repository -> assertThat(repository.skipped()).containsExactly(Skip.SHALLOW))
                        .files())
                .isEmpty();
    }

    @Test
    void readingWritesNothingAndAUrlGivesTheSameCommits() throws IOException {
        write(List.of(Map.of("a", "a\n"), Map.of("b", "b\n")));
        Map<Path, Long> before = modified();
        Commit commit = read(
                repository -> assertThat(repository.history("HEAD").revisions()).hasSize(2));
        assertThat(modified()).isEqualTo(before);
        try (GitRepository clone = GitRepository.open(folder.toUri().toString())) {
            assertThat(clone.commit(commit.id().substring(0, 7)).files()).isEqualTo(commit.files());
        }
    }

    private Map<Path, Long> modified() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.collect(toMap(file -> file, file -> file.toFile().lastModified()));
        }
    }

    @Test
    void aCloneFollowsARenamedDefaultBranch(@TempDir Path clones) throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder)) {
            String first = writer.commit("First", Map.of());
            writer.branch("main", first);
            Clones.fetch(GitUrl.parse(folder.toUri().toString()).orElseThrow(), clones.resolve("copy"));
            writer.branch("trunk", writer.commit("Second", Map.of(), first));
        }
        Files.delete(folder.resolve("refs/heads/main"));
        Files.writeString(folder.resolve("HEAD"), "ref: refs/heads/trunk\n");
        try (GitRepository clone = GitRepository.open(
                Clones.fetch(GitUrl.parse(folder.toUri().toString()).orElseThrow(), clones.resolve("copy")))) {
            assertThat(clone.commit("HEAD").message()).isEqualTo("Second");
            assertThat(clone.find("main")).isEmpty();
        }
    }

    @Test
    void mistakesAreExplained() throws IOException {
        assertThatThrownBy(() -> GitRepository.open(folder))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("not in a Git repository");
        new HistoryWriter(folder).close();
        assertThatThrownBy(() -> read(repository -> {}))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no commit at HEAD");
        Files.writeString(
                folder.resolve("config"),
                "[core]\nrepositoryformatversion = 1\nbare = true\n[extensions]\nobjectformat = sha256\n");
        assertThatThrownBy(() -> GitRepository.open(folder))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("SHA-256");
    }
}
