package fixtrace.history;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import fixtrace.model.CommitGraph;
import fixtrace.model.Revision;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What merges say of the commits under them, such as an advisory's id or the issue in a branch's name. */
final class Merges {
    /** A larger merge, such as that of a release, speaks of only a few of its commits. */
    static final int MOST_COMMITS = 50;

    private static final Pattern TARGET = Pattern.compile("\\A(Merge .*) into \\S+");
    private static final Pattern CONFLICTS = Pattern.compile("(?ms)^(# )?Conflicts:.*");

    /** By each commit's id, the messages that matter to the caller, the nearest merge's first. */
    static ListMultimap<String, String> above(CommitGraph history, Predicate<String> matters) {
        ImmutableListMultimap.Builder<String, String> messages = ImmutableListMultimap.builder();
        for (Revision merge : Lists.reverse(history.revisions())) {
            List<Revision> parents = merge.isMerge() ? history.parents(merge) : List.of();
            // Neither the branch that was merged into nor the list of conflicts is about the commits that came in.
            String said =
                    parents.size() < 2 ? "" : TARGET.matcher(merge.message()).replaceFirst("$1");
            String message = CONFLICTS.matcher(said).replaceFirst("");
            if (!message.isEmpty() && matters.test(message)) {
                for (Revision side : parents.subList(1, parents.size())) {
                    List<Revision> under = history.between(parents.get(0), side);
                    if (under.size() <= MOST_COMMITS) {
                        under.forEach(commit -> messages.put(commit.id(), message));
                    }
                }
            }
        }
        return messages.build();
    }
}
