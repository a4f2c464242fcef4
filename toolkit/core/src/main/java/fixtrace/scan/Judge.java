package fixtrace.scan;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.history.History;
import fixtrace.model.Revision;
import fixtrace.supbc.decision.DecisionRule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Asks a finder's rule about a fix and about its backports, since they share their follow-ups.
 *
 * @param copies a commit's id, and then those of its backports
 */
record Judge(DecisionRule rule, History history, Function<String, List<String>> copies) {
    boolean isBugFix(String id) {
        return rule.isBugFix(history.revision(id));
    }

    /** A fix's own candidates and some more commits, then what follows up or reverts only a backport of it. */
    List<Judgement> candidatesOf(String id, Set<String> more) {
        Revision fix = history.revision(id);
        List<String> ofFix = copies.apply(id);
        Set<String> reported = new HashSet<>(ofFix);
        List<Judgement> rows = new ArrayList<>();
        for (Judgement own : ask(id, more)) {
            // A follow-up's backports repeat its declaration, and count as it.
            if (!own.supplementary() || !reported.contains(own.child()) || more.contains(own.child())) {
                rows.add(own);
            }
            if (own.supplementary()) {
                reported.addAll(copies.apply(own.child()));
            }
        }
        for (String backport : Iterables.skip(ofFix, 1)) {
            for (Judgement theirs : ask(backport, Set.of())) {
                if (theirs.reverts()) {
                    rows.add(theirs);
                } else if (theirs.supplementary() && !reported.contains(theirs.child())) {
                    reported.addAll(copies.apply(theirs.child()));
                    share(theirs, fix, rows);
                }
            }
        }
        return rows;
    }

    /** Where the follow-up, or a backport of it, is one of the fix's own candidates, that one gets the verdict. */
    private void share(Judgement theirs, Revision fix, List<Judgement> rows) {
        List<String> same = copies.apply(theirs.child());
        int own = Iterables.indexOf(rows, row -> row.fix().equals(fix.id()) && same.contains(row.child()));
        if (own < 0) {
            rows.add(theirs.sharedWith(fix, history.revision(theirs.child()), 0));
        } else if (!rows.get(own).reverts()) {
            Judgement candidate = rows.get(own);
            rows.set(own, theirs.sharedWith(fix, history.revision(candidate.child()), candidate.distance()));
        }
    }

    private List<Judgement> ask(String id, Set<String> more) {
        Revision fix = history.revision(id);
        return Lists.transform(rule.decide(fix, more), decision -> Judgement.of(fix, decision));
    }
}
