package fixtrace.scan;

import fixtrace.history.History;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import fixtrace.supbc.Evidence;
import fixtrace.supbc.Keywords;
import fixtrace.supbc.Pair;
import fixtrace.text.Reverts;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The paper's way: any commit with a keyword is a bug fix, and its candidates are its direct children. */
record ChildJudge(FittedFinder finder, GitRepository repository, History history) implements Judge {
    @Override
    public List<Judgement> ifBugFix(Revision commit) {
        return Keywords.isBugFix(commit) ? of(commit, Set.of()) : List.of();
    }

    @Override
    public List<Judgement> of(Revision fix, Set<String> more) {
        Set<Revision> children = new LinkedHashSet<>(history.children(fix));
        children.removeIf(Revision::isMerge);
        more.forEach(id -> children.add(history.find(id).orElseThrow()));
        return children.stream().map(child -> judge(fix, child)).toList();
    }

    @Override
    public List<Judgement> inTurn(Revision followUp) {
        return of(followUp, Set.of());
    }

    private Judgement judge(Revision fix, Revision child) {
        Pair pair = Pair.in(repository, fix.id(), child.id());
        double score = finder.score(pair);
        boolean reverts = Judge.undoes(pair);
        boolean supplementary = score > finder.model().threshold() && !reverts && !Reverts.isRevert(child.message());
        int distance = child.parents().contains(fix.id()) ? 1 : 0;
        return new Judgement(
                fix.id(),
                fix.subject(),
                child.id(),
                child.subject(),
                score,
                supplementary,
                reverts,
                Evidence.of(pair),
                false,
                distance,
                fix.daysUntil(child));
    }
}
