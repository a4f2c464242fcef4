package fixtrace.supbc.decision;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import fixtrace.history.History;
import fixtrace.model.Commit;
import fixtrace.model.Revision;
import fixtrace.supbc.Keywords;
import fixtrace.supbc.Pair;
import fixtrace.supbc.PairView;
import fixtrace.supbc.later.Candidate;
import fixtrace.supbc.later.CandidateView;
import fixtrace.supbc.later.Shortlists;
import fixtrace.text.Message;
import fixtrace.text.Purpose;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Ours. A commit that declares itself a follow-up is one. A ranker scores the rest of the fix's shortlist. Most fixes have no
 * follow-up, and the best candidate is often just more work on the same lines. So the finder for direct children, which asks
 * whether two commits work on the same defect, must agree.
 */
record ShortlistRule(FittedFinder finder, History history, Shortlists shortlists) implements DecisionRule {
    /**
     * The ranker learns from follow-ups whose author named the fix, and few authors name the commit just before. So the direct
     * child of a known fix needs only this probability, which was chosen on the model-labelled pairs. So does a fix of the fix's lines.
     */
    private static final double ENOUGH_WITH_EVIDENCE = 0.047;

    private static final Supplier<FittedFinder> SECOND_OPINION = Suppliers.memoize(FittedFinder::ofChildren);

    /** A follow-up that is a bug fix is followed anyway. From any other, a chain drifts away from the defect. */
    @Override
    public List<Decision> decide(Revision fix, Lead lead, Set<String> more) {
        if (lead == Lead.CHAIN) {
            return List.of();
        }
        boolean isFix = lead != Lead.MESSAGE
                || (Purpose.soundsLikeABugFix(fix) && Purpose.changesBehaviour(history.commit(fix.id())));
        Set<String> naming = naming(fix);
        if (!isFix && (naming.isEmpty() || !Keywords.isBugFix(fix))) {
            return List.of();
        }
        return shortlists.of(fix.id(), Sets.union(naming, more)).stream()
                .filter(it -> isFix || naming.contains(it.later().id()))
                .map(it -> decide(it, lead))
                .toList();
    }

    /** The commits that declare themselves its follow-ups or reverts. */
    private Set<String> naming(Revision fix) {
        Set<String> naming = new LinkedHashSet<>(Lists.transform(history.reverts(fix.id()), Revision::id));
        history.declaredFollowUps(fix.id())
                .forEach(declared -> naming.add(declared.commit().id()));
        return naming;
    }

    private Decision decide(Candidate it, Lead lead) {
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
        boolean likely = declared || isLikely(it, score, lead, pair);
        boolean reverts = history.reverts(fix.id()).contains(later)
                || ((likely || it.mayUndo()) && DecisionRule.undoes(pair.get()));
        boolean completes = likely && !reverts && (declared || mayComplete(pair.get()));
        int distance = it.isInWindow() ? it.distance() : 0;
        return new Decision(later, score, completes, reverts, declared, it.evidence(), distance);
    }

    private boolean isLikely(Candidate it, double score, Lead lead, Supplier<Pair> pair) {
        if (score > ENOUGH_WITH_EVIDENCE && (it.fixesTheFix() || (it.isChild() && lead == Lead.USER))) {
            return true;
        }
        boolean findingsChild = it.isChild() && lead == Lead.DETECTOR;
        if (score <= (findingsChild ? ENOUGH_WITH_EVIDENCE : finder.model().threshold())
                || Purpose.soundsLikeOtherWork(it.later())) {
            return false;
        }
        return (findingsChild && it.rewritesTheFix()) || SECOND_OPINION.get().score(pair.get()) > 0.5;
    }

    private static boolean mayComplete(Pair pair) {
        Commit later = pair.child().commit();
        return !Message.of(later.message()).isRevert()
                && !Purpose.onlyTidies(later, pair.fix().commit());
    }
}
