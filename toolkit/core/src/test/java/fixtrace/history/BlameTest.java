package fixtrace.history;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import fixtrace.history.FollowedLines.Contact;
import fixtrace.model.FileChange;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.FileUtils;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.blame.BlameResult;
import org.eclipse.jgit.lib.ObjectId;

/** On random histories of one file, the lines that are followed are those that JGit's blame gives to the fix. */
class BlameTest {
    /** Where lines are distinct, two versions have only one diff. */
    @Property(seed = "1", tries = 15)
    void withDistinctLinesThroughBranchesMergesAndRenames(@ForAll long seed) throws IOException, GitAPIException {
        check(seed, Integer.MAX_VALUE, true);
    }

    /** Which of two equal lines survives a merge depends on the parent that it is compared with, so these have no merges. */
    @Property(seed = "2", tries = 15)
    void withRepeatedLinesOnOneBranch(@ForAll long seed) throws IOException, GitAPIException {
        check(seed, 6, false);
    }

    private static void check(long seed, int distinctLines, boolean merging) throws IOException, GitAPIException {
        Path folder = Files.createTempDirectory("blame");
        try (HistoryWriter writer = new HistoryWriter(folder);
                GitRepository repository = GitRepository.open(folder);
                Git git = Git.open(folder.toFile())) {
            Author author = new Author(writer, new Random(seed), distinctLines);
            String fix = author.writeHistory(merging);
            History history = History.of(repository);
            FollowedLines lines = history.follow(fix);
            for (Revision later : Lists.newArrayList(history.descendants(history.revision(fix)))) {
                List<FileChange> files = history.commit(later.id()).files();
                if (!later.isMerge() && !files.isEmpty()) {
                    int before = blamed(
                            git, fix, later.parents().get(0), files.get(0).oldPath());
                    int after = blamed(git, fix, later.id(), files.get(0).path());
                    assertThat(lines.through(later.id()))
                            .extracting(Contact::standing, Contact::rewritten)
                            .containsExactly(before, before - after);
                }
            }
        } finally {
            FileUtils.forceDelete(folder.toFile());
        }
    }

    private static int blamed(Git git, String fix, String commit, String path) throws GitAPIException {
        BlameResult blame = git.blame()
                .setStartCommit(ObjectId.fromString(commit))
                .setFilePath(path)
                .setFollowFileRenames(true)
                .call();
        return (int) IntStream.range(0, blame.getResultContents().size())
                .filter(line -> blame.getSourceCommit(line).name().equals(fix))
                .count();
    }

    /** Edits a file of two halves. Two branches each edit one, so that they merge without conflict. */
    private static final class Author {
        private final HistoryWriter writer;
        private final Random random;
        private final int distinctLines;
        private String path = "file";

        Author(HistoryWriter writer, Random random, int distinctLines) {
            this.writer = writer;
            this.random = random;
            this.distinctLines = distinctLines;
        }

        /** Returns the fix. */
        String writeHistory(boolean merging) throws IOException {
            List<String> top = newLines(15);
            List<String> bottom = newLines(15);
            String tip = commit(top, bottom);
            top = edited(edited(edited(top)));
            bottom = edited(edited(edited(bottom)));
            String fix = commit(top, bottom, tip);
            tip = fix;
            boolean merged = false;
            for (int step = 0; step < 8; step++) {
                List<String> newTop = edited(top);
                List<String> newBottom = edited(bottom);
                int kind = random.nextInt(4);
                if (kind == 0) {
                    String oldPath = path;
                    path = "file" + step;
                    tip = writer.commit("Move", Map.of(oldPath, "", path, text(top, bottom)), tip);
                }
                // Two branches that start at a merge are a known difference: see FollowedLinesTest.
                merged = merging && kind >= 2 && !merged;
                tip = merged
                        ? commit(newTop, newBottom, commit(newTop, bottom, tip), commit(top, newBottom, tip))
                        : commit(newTop, newBottom, tip);
                top = newTop;
                bottom = newBottom;
            }
            writer.branch("main", tip);
            return fix;
        }

        private String commit(List<String> top, List<String> bottom, String... parents) throws IOException {
            return writer.commit("Edit", Map.of(path, text(top, bottom)), parents);
        }

        private static String text(List<String> top, List<String> bottom) {
            return String.join("", top) + String.join("", bottom);
        }

        /** With up to two lines taken out, and up to three put in their place. */
        private List<String> edited(List<String> lines) {
            List<String> edited = new ArrayList<>(lines);
            int at = random.nextInt(lines.size() + 1);
            edited.subList(at, Math.min(lines.size(), at + random.nextInt(3))).clear();
            edited.addAll(at, newLines(random.nextInt(4)));
            return edited;
        }

        private List<String> newLines(int count) {
            return random.ints(count, 0, distinctLines)
                    .mapToObj(number -> "line " + number + "\n")
                    .toList();
        }
    }
}
