package fixtrace.scan;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import fixtrace.text.ChangeKind;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Decides which commits are findings: it goes down the ranking, and keeps the best copy of each change that the filter lets through. */
record FindingChooser(
        FindingFilter filter, Function<String, List<String>> copiesOf, Predicate<String> disclosed, Workers workers) {
    private static final int AT_ONCE = 1000;

    /** A commit, and the ids of all copies of its change: its own, and then those of its backports. */
    record Chosen(ScoredCommit scored, List<String> copies) {}

    List<Chosen> among(List<ScoredCommit> bestFirst) {
        List<Chosen> chosen = new ArrayList<>();
        Multiset<ChangeKind> taken = HashMultiset.create();
        Set<String> folded = new HashSet<>();
        Predicate<ScoredCommit> wanted = commit -> !folded.contains(commit.commit())
                && filter.keeps(commit.kind(), disclosed.test(commit.commit()))
                && taken.count(commit.kind()) < filter.top();
        Iterator<ScoredCommit> rest = Iterators.filter(bestFirst.iterator(), wanted::test);
        while (taken.count(filter.leading()) < filter.top() && rest.hasNext()) {
            int lacking = filter.top() - taken.count(filter.leading());
            List<ScoredCommit> next = Lists.newArrayList(Iterators.limit(rest, Math.min(lacking, AT_ONCE)));
            for (Chosen change :
                    workers.map("finding backports", next, it -> new Chosen(it, copiesOf.apply(it.commit())))) {
                ChangeKind kind = change.scored().kind();
                if (wanted.test(change.scored())
                        && filter.keeps(kind, change.copies().stream().anyMatch(disclosed))) {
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
