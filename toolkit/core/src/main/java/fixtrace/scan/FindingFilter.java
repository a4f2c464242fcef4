package fixtrace.scan;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import fixtrace.model.InputException;
import fixtrace.text.ChangeKind;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Decides which of a repository's commits become findings: the best changes to its own code, and those of the other kinds that
 * score as high.
 *
 * @param top the most findings of each kind
 * @param undisclosed only those that no message discloses
 */
public record FindingFilter(int top, Set<ChangeKind> kinds, boolean undisclosed) {
    private static final int AT_ONCE = 1000;

    public FindingFilter {
        if (top < 1) {
            throw new InputException(InputException.advice("--top", "top") + " must be at least 1, not " + top + ".");
        }
        kinds = Sets.immutableEnumSet(kinds);
    }

    public static final FindingFilter STANDARD = new FindingFilter(100, Set.of(ChangeKind.values()), false);

    /** Whether a commit may be shown. */
    public boolean keeps(ChangeKind kind, boolean disclosed) {
        return kinds.contains(kind) && !(undisclosed && disclosed);
    }

    /** A commit, and the ids of all copies of its change: its own, and then those of its backports. */
    record Chosen(ScoredCommit scored, List<String> copies) {}

    /** Goes down the ranking, and takes the best copy of each change that may be shown. */
    List<Chosen> choose(
            List<ScoredCommit> bestFirst,
            Function<String, List<String>> copiesOf,
            Predicate<String> disclosed,
            Workers workers) {
        ChangeKind leading = Collections.min(kinds); // once it has its findings, there are no more of any kind
        List<Chosen> chosen = new ArrayList<>();
        Multiset<ChangeKind> taken = HashMultiset.create();
        Set<String> folded = new HashSet<>();
        Predicate<ScoredCommit> wanted = commit -> !folded.contains(commit.commit())
                && keeps(commit.kind(), disclosed.test(commit.commit()))
                && taken.count(commit.kind()) < top;
        Iterator<ScoredCommit> rest = Iterators.filter(bestFirst.iterator(), wanted::test);
        while (taken.count(leading) < top && rest.hasNext()) {
            int lacking = Math.min(top - taken.count(leading), AT_ONCE);
            List<ScoredCommit> next = Lists.newArrayList(Iterators.limit(rest, lacking));
            for (Chosen change :
                    workers.map("finding backports", next, it -> new Chosen(it, copiesOf.apply(it.commit())))) {
                ChangeKind kind = change.scored().kind();
                if (wanted.test(change.scored())
                        && keeps(kind, change.copies().stream().anyMatch(disclosed))) {
                    chosen.add(change);
                    taken.add(kind);
                    folded.addAll(change.copies());
                }
            }
        }
        chosen.sort(Comparator.comparing(change -> change.scored().kind()));
        return chosen;
    }
}
