package fixtrace.history;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import fixtrace.model.CommitGraph;
import fixtrace.model.Revision;
import java.util.ArrayList;
import java.util.Arrays;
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
                broughtIn(merge, history).forEach(commit -> messages.put(commit.id(), message));
            }
        }
        return messages.build();
    }

    static int[] nearest(CommitGraph history) {
        int[] nearest = new int[history.revisions().size()];
        Arrays.fill(nearest, -1);
        for (Revision merge : Iterables.filter(history.revisions(), Revision::isMerge)) {
            broughtIn(merge, history).forEach(commit -> nearest[history.position(commit)] = history.position(merge));
        }
        return nearest;
    }

    private static List<Revision> broughtIn(Revision merge, CommitGraph history) {
        List<Revision> parents = history.parents(merge);
        List<Revision> all = new ArrayList<>();
        for (Revision side : Iterables.skip(parents, 1)) {
            List<Revision> under = history.between(parents.get(0), side);
            if (under.size() <= MOST_COMMITS) {
                all.addAll(under);
            }
        }
        return all;
    }
}
