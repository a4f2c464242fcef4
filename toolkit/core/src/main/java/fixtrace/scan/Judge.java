package fixtrace.scan;

import fixtrace.model.Commit;
import fixtrace.model.Revision;
import fixtrace.supbc.Pair;
import fixtrace.text.Reverts;
import java.util.List;
import java.util.Set;

/** A finder at work on one repository. */
interface Judge {
    /** Each of a fix's candidates, and these commits too. */
    List<Judgement> of(Revision fix, Set<String> more);

    /** The same for any commit of the history; nothing if it is no bug fix. */
    List<Judgement> ifBugFix(Revision commit);

    /** The same for a commit that a search of the whole history found to be supplementary. */
    List<Judgement> inTurn(Revision followUp);

    /** Whether the later commit says that it reverts the fix, or has just its changes the other way round. */
    static boolean undoes(Pair pair) {
        Commit fix = pair.fix().commit();
        Commit child = pair.child().commit();
        boolean saysSo = Reverts.idsIn(child.message()).stream().anyMatch(fix.id()::startsWith)
                || (Reverts.isRevert(child.message()) && child.subject().contains(fix.subject()));
        boolean inverse = !pair.fix().added().equals(pair.fix().removed())
                && pair.fix().paths().equals(pair.child().paths())
                && pair.fix().added().equals(pair.child().removed())
                && pair.fix().removed().equals(pair.child().added());
        return saysSo || inverse;
    }
}
