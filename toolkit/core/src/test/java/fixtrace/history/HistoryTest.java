package fixtrace.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.model.Specimens;
import fixtrace.source.git.GitRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryTest extends WrittenHistory {
    @Test
    void givesAFilesTextBeforeAndAfter() throws IOException {
        String added = writer.commit("Add", file("a.c", "ab"), start);
        String changed = writer.commit("Change", file("a.c", "ax"), added);
        History history = history(changed);
        Commit commit = history.commit(changed);
        Commit first = history.commit(added);

        assertThat(history.textBefore(commit, commit.files().get(0))).contains(lines("ab"));
        assertThat(history.textAfter(commit, commit.files().get(0))).contains(lines("ax"));
        assertThat(history.textBefore(first, first.files().get(0))).isEmpty();
    }

    @Test
    void theChecksumFollowsCommitsBranchesAndTags() throws IOException {
        String next = writer.commit("Next", file("a.c", "a"), start);
        List<String> checksums =
                Lists.newArrayList(history(start).checksum(), history(next).checksum());
        checksums.add(history(next, start).checksum());
        writer.tag("v1", start);
        checksums.add(history().checksum());
        checksums.add(History.of(repository, "v1..main").checksum());

        assertThat(checksums).doesNotHaveDuplicates();
        assertThat(history().checksum()).isEqualTo(checksums.get(3));
    }

    @Test
    void aCopyInAnotherFolderHasTheSameChecksum(@TempDir Path elsewhere) throws IOException {
        String checksum = history(start).checksum();
        FileUtils.copyDirectory(folder.toFile(), elsewhere.toFile());

        try (GitRepository copy = GitRepository.open(elsewhere)) {
            assertThat(History.of(copy).checksum()).isEqualTo(checksum);
        }
    }

    @Test
    void aCommitOutsideTheRangeIsAnErrorUnlessItIsAskedFor() throws IOException {
        String loose = writer.commit("On no branch", file("a.c", "a"), start);
        History history = history(start);

        for (Runnable question : List.<Runnable>of(
                () -> history.reverts(loose),
                () -> history.declaredFollowUps(loose),
                () -> history.backports(loose),
                () -> history.firstRelease(loose),
                () -> history.mergesAbove(loose))) {
            assertThatThrownBy(question::run).isInstanceOf(InputException.class).hasMessageContaining(loose);
        }
        assertThat(ids(History.of(repository, "main", List.of(loose)).revisions()))
                .containsExactly(loose, start);
    }

    @Test
    void madeUpCommitsFormALineWithoutReleases() {
        History history = History.of(Specimens.COMMITS);
        Commit first = Specimens.COMMITS.get(0);

        assertThat(history.commit(first.id())).isEqualTo(first);
        assertThat(ids(history.children(history.revision(first.id()))))
                .containsExactly(Specimens.COMMITS.get(1).id());
        assertThat(history.changedFiles(first.id()).files())
                .containsKey(first.files().get(0).path());
        assertThat(history.firstRelease(first.id())).isEmpty();
    }

    @Test
    void threadsThatAskAtOnceShareOneAnswer() throws IOException {
        History history = history(start);

        assertThat(IntStream.range(0, 64)
                        .parallel()
                        .mapToObj(i -> history.releases())
                        .distinct())
                .hasSize(1);
    }
}
