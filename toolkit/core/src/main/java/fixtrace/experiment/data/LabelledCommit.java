package fixtrace.experiment.data;

import com.google.common.collect.Sets;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.source.file.CommitFile;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A commit with its label. Make one with {@link #of}; the constructor is for data too large to hold, whose commits are read when asked for.
 *
 * @param time null if the commit has no patch. It is then counted, but not used.
 * @param size its changed lines
 * @param project empty to leave that to the toolkit, which joins forks
 * @param tags the subsets that it is in, for slices and the split {@code holdout}
 */
public record LabelledCommit(
        String repo,
        String id,
        boolean label,
        @Nullable Instant time,
        int size,
        String project,
        Set<String> tags,
        Supplier<Commit> commit) {
    public static final String MERGE = "merge";

    private static final Pattern MERGE_MESSAGE = Pattern.compile("Merge (pull request #|branch|remote|tag )");

    /** With no tags, in the project that the toolkit finds for its repository. */
    public static LabelledCommit of(Commit commit, boolean label) {
        return of(commit, label, "", Set.of());
    }

    public static LabelledCommit of(Commit commit, boolean label, String project, Set<String> tags) {
        return of(commit, label, commit.time(), project, tags);
    }

    private static LabelledCommit of(
            Commit commit, boolean label, @Nullable Instant time, String project, Set<String> tags) {
        Set<String> all = isMerge(commit) ? Sets.union(tags, Set.of(MERGE)) : tags;
        return new LabelledCommit(
                commit.repo(), commit.id(), label, time, commit.changedLines(), project, all, () -> commit);
    }

    /** Whether its message is that of a merge. */
    public static boolean isMerge(Commit commit) {
        return MERGE_MESSAGE.matcher(commit.message()).lookingAt();
    }

    /** The commits of a file, each of which must have a label. */
    public static List<LabelledCommit> read(Path file) {
        List<LabelledCommit> commits = new ArrayList<>();
        for (CommitFile.Entry entry : CommitFile.read(file)) {
            Commit commit = entry.commit();
            boolean label = entry.label()
                    .orElseThrow(() -> new InputException(
                            "The commit " + commit.id() + " of " + file + " has no label. Give each a 'label'."));
            commits.add(of(commit, label, entry.hasPatch() ? commit.time() : null, "", Set.of()));
        }
        return commits;
    }

    /** What stored results know a commit by. */
    public static String key(String repo, String id) {
        return repo + "@" + id;
    }

    public String key() {
        return key(repo, id);
    }

    public static String repoOf(String key) {
        return key.substring(0, key.lastIndexOf('@'));
    }

    public static String idOf(String key) {
        return key.substring(key.lastIndexOf('@') + 1);
    }
}
