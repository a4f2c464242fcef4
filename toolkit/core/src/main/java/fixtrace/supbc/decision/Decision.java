package fixtrace.supbc.decision;

import fixtrace.model.Revision;

/**
 * What a {@link DecisionRule} makes of one candidate.
 *
 * @param declared the later commit's own message says that it completes or repairs the fix
 * @param distance in commits, 1 for the next; 0 if they were not counted
 */
public record Decision(
        Revision fix,
        Revision later,
        double score,
        Relation relation,
        boolean declared,
        String evidence,
        int distance) {
    /** What the later commit is to the fix. No revert is a follow-up, whatever its score. */
    public enum Relation {
        FOLLOW_UP,
        REVERT,
        NONE;

        static Relation of(boolean reverts, boolean completes) {
            return reverts ? REVERT : completes ? FOLLOW_UP : NONE;
        }
    }
}
