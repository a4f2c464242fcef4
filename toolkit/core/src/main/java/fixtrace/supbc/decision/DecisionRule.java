package fixtrace.supbc.decision;

import fixtrace.model.Commit;
import fixtrace.model.Revision;
import fixtrace.supbc.Pair;
import fixtrace.text.Message;
import java.util.List;
import java.util.Set;

/** Decides on the candidates of one repository's fixes. {@link FittedFinder#ruleFor} gives the rule that suits a finder. */
public interface DecisionRule {
    /** Each candidate of a fix that the user named, and these commits too. */
    List<Decision> of(Revision fix, Set<String> more);

    /** Each candidate of a scan's finding, or of one of its follow-ups. */
    default List<Decision> ofFinding(Revision commit) {
        return of(commit, Set.of());
    }

    /** Each candidate of any commit of the history; none if it is no bug fix. */
    List<Decision> ifBugFix(Revision commit);

    /** Each candidate of a follow-up that a search of the whole history found. */
    List<Decision> inTurn(Revision followUp);

    /** Whether the later commit says that it reverts the fix, or has just its changes the other way round. */
    static boolean undoes(Pair pair) {
        Commit fix = pair.fix().commit();
        Commit child = pair.child().commit();
        boolean saysSo = Message.of(child.message()).reverted().stream().anyMatch(fix.id()::startsWith)
                || (Message.of(child.message()).isRevert() && child.subject().contains(fix.subject()));
        boolean inverse = !pair.fix().added().equals(pair.fix().removed())
                && pair.fix().paths().equals(pair.child().paths())
                && pair.fix().added().equals(pair.child().removed())
                && pair.fix().removed().equals(pair.child().added());
        return saysSo || inverse;
    }
}
