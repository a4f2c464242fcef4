package fixtrace.supbc.decision;

import fixtrace.history.History;
import fixtrace.model.Revision;
import fixtrace.supbc.Keywords;
import fixtrace.supbc.Pair;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The paper's way: any commit with a keyword is a bug fix, and its candidates are its direct children. */
record ChildRule(FittedFinder finder, History history) implements DecisionRule {
    @Override
    public boolean isBugFix(Revision commit) {
        return Keywords.isBugFix(commit);
    }

    @Override
    public List<Decision> decide(Revision fix, Set<String> more) {
        Set<Revision> children = new LinkedHashSet<>(history.children(fix));
        children.removeIf(Revision::isMerge);
        more.forEach(id -> children.add(history.revision(id)));
        return children.stream().map(child -> decide(fix, child)).toList();
    }

    private Decision decide(Revision fix, Revision child) {
        Pair pair = Pair.of(history.commit(fix.id()), history.commit(child.id()), history.fileHistories());
        double score = finder.score(pair);
        boolean reverts = history.undoneBy(fix.id()).contains(child) || DecisionRule.isInverse(pair);
        boolean completes = score > finder.model().threshold() && !reverts;
        int distance = child.parents().contains(fix.id()) ? 1 : 0;
        return new Decision(child, score, false, completes, reverts, false, pair.evidence(), distance);
    }
}
