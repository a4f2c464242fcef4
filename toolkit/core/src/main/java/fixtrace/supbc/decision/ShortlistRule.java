package fixtrace.supbc.decision;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import fixtrace.history.History;
import fixtrace.model.Revision;
import fixtrace.supbc.Keywords;
import fixtrace.supbc.Pair;
import fixtrace.supbc.PairView;
import fixtrace.supbc.later.Candidate;
import fixtrace.supbc.later.CandidateView;
import fixtrace.supbc.later.Shortlists;
import fixtrace.text.ChangeKind;
import fixtrace.text.Purpose;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Ours. A commit that declares itself a follow-up is one, and a revert is none. Of the rest of the shortlist, the finder's model decides. */
record ShortlistRule(FittedFinder finder, History history, Shortlists shortlists) implements DecisionRule {
    @Override
    public boolean isBugFix(Revision commit) {
        return (Purpose.speaksOfADefect(commit) && ChangeKind.of(history.commit(commit.id())) == ChangeKind.CODE)
                || (Keywords.isBugFix(commit) && !naming(commit).isEmpty());
    }

    @Override
    public List<Decision> decide(Revision fix, Set<String> more) {
        return shortlists.of(fix.id(), Sets.union(naming(fix), more)).stream()
                .map(this::decide)
                .toList();
    }

    /** The commits that declare themselves its follow-ups or reverts. */
    private Set<String> naming(Revision fix) {
        Set<String> naming = new LinkedHashSet<>(Lists.transform(history.reverts(fix.id()), Revision::id));
        history.undoneBy(fix.id()).forEach(revert -> naming.add(revert.id()));
        history.declaredFollowUps(fix.id())
                .forEach(declared -> naming.add(declared.commit().id()));
        return naming;
    }

    private Decision decide(Candidate it) {
        Revision fix = it.fix();
        Revision later = it.later();
        Supplier<Pair> pair = Suppliers.memoize(it::pair);
        boolean declared = history.declaredFollowUps(fix.id()).stream()
                .anyMatch(said -> said.commit().equals(later));
        double score = declared
                ? 1
                : finder.score(view -> CandidateView.CANDIDATES.includes(view)
                        ? CandidateView.CANDIDATES.of(view).vector(it)
                        : PairView.PAIRS.of(view).vector(pair.get()));
        boolean likely = declared || score > finder.model().threshold();
        boolean reverts = history.undoneBy(fix.id()).contains(later)
                || ((likely || it.mayUndo()) && DecisionRule.isInverse(pair.get()));
        int distance = it.isInWindow() ? it.distance() : 0;
        boolean followUp = likely && !reverts;
        return new Decision(later, score, finder.isCalibrated(), followUp, reverts, declared, it.evidence(), distance);
    }
}
