package fixtrace.supbc.decision;

import fixtrace.model.Revision;
import fixtrace.supbc.Pair;
import java.util.List;
import java.util.Set;

/** Decides on the candidates of one repository's fixes. {@link FittedFinder#ruleFor} gives the rule that suits a finder. */
public interface DecisionRule {
    /**
     * What a rule makes of one candidate.
     *
     * @param calibrated the score is known to be about the chance that it is a follow-up
     * @param followUp never true of a revert, whatever its score
     * @param declared the later commit's own message says that it completes or repairs the fix
     * @param distance in commits, 1 for the next; 0 if they were not counted
     */
    record Decision(
            Revision later,
            double score,
            boolean calibrated,
            boolean followUp,
            boolean reverts,
            boolean declared,
            String evidence,
            int distance) {}

    /** Whether a search of a whole range follows the commit. */
    boolean isBugFix(Revision commit);

    /** Decides on each of a fix's candidates, and on some more commits. */
    List<Decision> decide(Revision fix, Set<String> more);

    /** Whether the later commit has just the fix's changes the other way round. It then reverts the fix, whatever it says. */
    static boolean isInverse(Pair pair) {
        return !pair.fix().added().equals(pair.fix().removed())
                && pair.fix().paths().equals(pair.child().paths())
                && pair.fix().added().equals(pair.child().removed())
                && pair.fix().removed().equals(pair.child().added());
    }
}
