package fixtrace.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.model.InputException;
import fixtrace.source.git.GitRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FileHistoriesTest extends WrittenHistory {
    private static final List<String> A = List.of("a.c");

    @Test
    void onlyAncestorsCountWhateverWasAskedBefore() throws IOException {
        String added = writer.commit("Add", file("a.c", "a"), start);
        String merged = writer.commit("On a topic", file("a.c", "b"), added);
        String unmerged = writer.commit("On an old branch", file("a.c", "c"), added);
        String other = writer.commit("Other", file("b.c", "x"), added);
        String fix = writer.commit("Fix", file("a.c", "d"), writer.commit("Merge", Map.of(), other, merged));
        String later = writer.commit("Later", file("a.c", "e"), fix);
        FileHistories files = history(later, unmerged).fileHistories();

        assertThat(files.changesBefore(added, A)).isEmpty();
        assertThat(files.changesBefore(unmerged, A)).containsOnly(added);
        assertThat(files.changesBefore(later, A)).containsOnly(fix, merged, added);
        assertThat(files.changesBefore(fix, A)).containsOnly(merged, added);
        assertThat(files.changesBefore(other, A)).containsOnly(added);
        assertThat(files.changesBefore(fix, List.of("b.c", "README", "none"))).containsOnly(other, start);
    }

    @Test
    void neitherARangeNorTheBranchesChangeAnAnswer() throws IOException {
        String added = writer.commit("Add", file("a.c", "a"), start);
        String fix = writer.commit("Fix", file("a.c", "b"), added);
        String onNoBranch = writer.commit("Squashed since", file("a.c", "c"), fix);
        writer.branch("main", fix);
        FileHistories files = History.of(repository, added + ".." + fix).fileHistories();

        assertThat(files.changesBefore(fix, A)).containsOnly(added);
        assertThat(files.changesBefore(onNoBranch, A)).containsOnly(fix, added);
    }

    @Test
    void aShallowCloneIsRefused() throws IOException {
        String cut = writer.commit("Add", file("a.c", "a"), start);
        String fix = writer.commit("Fix", file("a.c", "b"), cut);
        writer.branch("main", fix);
        Files.writeString(repository.gitFolder().resolve("shallow"), cut + "\n");

        try (GitRepository shallow = GitRepository.open(folder)) {
            FileHistories files = FileHistories.in(shallow);
            assertThatThrownBy(() -> files.changesBefore(fix, A))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("git fetch --unshallow");
        }
    }
}
