package fixtrace.learn;

import com.google.common.collect.ImmutableSortedSet;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/**
 * What is known of a labelled row apart from its features. Splits and measures use it; models never see it.
 *
 * @param ids the commit, or the two commits of a pair
 * @param project what the {@code project} split keeps together; several repositories may share one
 * @param size changed lines
 * @param twins a number shared by rows that are near copies of each other
 * @param tags the subsets of the dataset that the row is in; their letter case does not count
 */
public record Example(
        String repo,
        List<String> ids,
        String project,
        boolean label,
        Instant time,
        int size,
        int twins,
        Set<String> tags) {
    public Example {
        ids = List.copyOf(ids);
        tags = ImmutableSortedSet.copyOf(String.CASE_INSENSITIVE_ORDER, tags);
    }

    /** The row as a view may see it: without its label, and without its twins and tags, which follow the label. */
    public Example unlabelled() {
        return new Example(repo, ids, project, false, time, size, 0, Set.of());
    }

    public Example inProject(String other) {
        return new Example(repo, ids, other, label, time, size, twins, tags);
    }

    public Example withTwins(int other) {
        return new Example(repo, ids, project, label, time, size, other, tags);
    }
}
