package fixtrace.scan;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import fixtrace.history.Backports;
import fixtrace.history.History;
import fixtrace.model.Revision;
import fixtrace.text.ChangeKind;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Goes down a ranking, folds backports into their best copy, and keeps the changes that a {@link FindingFilter} asks for. */
record FindingChooser(
        FindingFilter selection,
        History everything,
        Backports backports,
        Predicate<String> disclosed,
        Workers workers) {
    private static final int AT_ONCE = 1000;

    List<Copies> in(List<ScoredCommit> ranked) {
        List<Copies> changes = new ArrayList<>();
        Multiset<ChangeKind> taken = HashMultiset.create();
        Set<String> folded = new HashSet<>();
        Predicate<ScoredCommit> wanted = commit -> !folded.contains(commit.commit())
                && selection.keeps(commit.kind(), disclosed.test(commit.commit()))
                && taken.count(commit.kind()) < selection.top();
        Iterator<ScoredCommit> candidates = Iterators.filter(ranked.iterator(), wanted::test);
        while (taken.count(selection.leading()) < selection.top() && candidates.hasNext()) {
            int lacking = selection.top() - taken.count(selection.leading());
            List<ScoredCommit> next = Lists.newArrayList(Iterators.limit(candidates, Math.min(lacking, AT_ONCE)));
            for (Copies change : workers.map("finding backports", next, this::change)) {
                if (wanted.test(change.best())
                        && selection.keeps(
                                change.best().kind(), change.ids().stream().anyMatch(disclosed))) {
                    changes.add(change);
                    taken.add(change.best().kind());
                    folded.addAll(change.ids());
                }
            }
        }
        changes.sort(Comparator.comparing(change -> change.best().kind()));
        return changes;
    }

    private Copies change(ScoredCommit commit) {
        Revision own = everything.find(commit.commit()).orElseThrow();
        return new Copies(commit, Lists.asList(own, backports.of(own).toArray(Revision[]::new)));
    }
}
