package fixtrace.trace;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import fixtrace.history.Backports;
import fixtrace.history.History;
import fixtrace.learn.SparseVector;
import fixtrace.model.Commit;
import fixtrace.model.Revision;
import fixtrace.text.Trailers;
import fixtrace.text.Words;
import java.util.List;
import java.util.Set;

/**
 * The little that is read of every commit, to choose those that are read whole. It needs no diff, and depends on the commit alone.
 *
 * @param message the counts of its stems, as are those of the subject and the paths
 * @param fileNames see {@link Backports#fileNames}
 * @param marks the advisories and issues that the message names
 */
public record Outline(
        SparseVector message, SparseVector subject, SparseVector paths, int files, int fileNames, List<String> marks) {
    private static final int LONGEST_MESSAGE = 3000;
    private static final int MOST_PATHS = 40;

    /** Of a merge, only the message is read. */
    public static Outline of(Revision commit, History history) {
        String message = Trailers.removedFrom(Ascii.truncate(commit.message(), LONGEST_MESSAGE, ""));
        Set<String> paths = commit.isMerge()
                ? Set.of()
                : history.changedFiles(commit.id()).files().keySet();
        return new Outline(
                Words.count(message).hashed(),
                Words.count(Commit.firstLine(message)).hashed(),
                Words.count(Iterables.toArray(Iterables.limit(paths, MOST_PATHS), String.class))
                        .hashed(),
                paths.size(),
                Backports.fileNames(paths.stream()),
                Marks.in(message));
    }
}
