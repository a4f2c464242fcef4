package fixtrace.supbc.decision;

import fixtrace.model.Commit;
import fixtrace.model.Revision;
import fixtrace.supbc.Pair;
import fixtrace.text.Message;
import java.util.List;
import java.util.Set;

/** Decides on the candidates of one repository's fixes. {@link FittedFinder#ruleFor} gives the rule that suits a finder. */
public interface DecisionRule {
    /** Why a commit is taken for a fix. The surer that is, the less its candidates must show. */
    enum Lead {
        /** The user named it. */
        USER,
        /** It is a scan's finding, or a follow-up of one. */
        DETECTOR,
        /** It is any commit of the history, and the rule must tell from its message. */
        MESSAGE,
        /** It is a follow-up that such a search found. */
        CHAIN
    }

    /**
     * What a rule makes of one candidate.
     *
     * @param followUp never true of a revert, whatever its score
     * @param declared the later commit's own message says that it completes or repairs the fix
     * @param distance in commits, 1 for the next; 0 if they were not counted
     */
    record Decision(
            Revision later,
            double score,
            boolean followUp,
            boolean reverts,
            boolean declared,
            String evidence,
            int distance) {}

    /** Decides on each of a fix's candidates, and on some more commits. A commit that is not worth following has none. */
    List<Decision> decide(Revision fix, Lead lead, Set<String> more);

    /** Whether the later commit says that it reverts the fix, or has just its changes the other way round. */
    static boolean undoes(Pair pair) {
        Commit fix = pair.fix().commit();
        Commit child = pair.child().commit();
        Message message = Message.of(child.message());
        boolean saysSo = message.reverted().stream().anyMatch(fix.id()::startsWith)
                || (message.isRevert() && child.subject().contains(fix.subject()));
        boolean inverse = !pair.fix().added().equals(pair.fix().removed())
                && pair.fix().paths().equals(pair.child().paths())
                && pair.fix().added().equals(pair.child().removed())
                && pair.fix().removed().equals(pair.child().added());
        return saysSo || inverse;
    }
}
