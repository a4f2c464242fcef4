package fixtrace.supbc.decision;

import fixtrace.history.History;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import fixtrace.supbc.Evidence;
import fixtrace.supbc.Keywords;
import fixtrace.supbc.Pair;
import fixtrace.text.Message;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The paper's way: any commit with a keyword is a bug fix, and its candidates are its direct children. */
record ChildRule(FittedFinder finder, GitRepository repository, History history) implements DecisionRule {
    @Override
    public List<Decision> ifBugFix(Revision commit) {
        return Keywords.isBugFix(commit) ? of(commit, Set.of()) : List.of();
    }

    @Override
    public List<Decision> of(Revision fix, Set<String> more) {
        Set<Revision> children = new LinkedHashSet<>(history.children(fix));
        children.removeIf(Revision::isMerge);
        more.forEach(id -> children.add(history.find(id).orElseThrow()));
        return children.stream().map(child -> decide(fix, child)).toList();
    }

    @Override
    public List<Decision> inTurn(Revision followUp) {
        return of(followUp, Set.of());
    }

    private Decision decide(Revision fix, Revision child) {
        Pair pair = Pair.in(repository, fix.id(), child.id());
        double score = finder.score(pair);
        boolean completes = score > finder.model().threshold()
                && !Message.of(child.message()).isRevert();
        Decision.Relation relation = Decision.Relation.of(DecisionRule.undoes(pair), completes);
        int distance = child.parents().contains(fix.id()) ? 1 : 0;
        return new Decision(fix, child, score, relation, false, Evidence.of(pair), distance);
    }
}
