package fixtrace.scan;

import com.fasterxml.jackson.annotation.JsonProperty;
import fixtrace.io.Text;
import fixtrace.model.Revision;
import fixtrace.supbc.decision.DecisionRule.Decision;

/**
 * What a finder says of a commit and a later one.
 *
 * @param child the later commit, which need not be a direct child
 * @param calibrated the score is about the chance that it is a follow-up, as the default finder's is
 * @param reverts the later commit undoes the first. No revert is supplementary, whatever its score.
 * @param declared the later commit's own message says that it completes or repairs the first
 * @param distance in commits, 1 for the next; 0 if they were not counted
 */
public record Judgement(
        String fix,
        String fixSubject,
        String child,
        String childSubject,
        double score,
        boolean calibrated,
        boolean supplementary,
        boolean reverts,
        String evidence,
        boolean declared,
        int distance,
        double days) {
    static Judgement of(Revision fix, Decision decision) {
        Revision later = decision.later();
        return new Judgement(
                fix.id(),
                fix.subject(),
                later.id(),
                later.subject(),
                decision.score(),
                decision.calibrated(),
                decision.followUp(),
                decision.reverts(),
                decision.evidence(),
                decision.declared(),
                decision.distance(),
                fix.daysUntil(later));
    }

    /** The same verdict for a backport of the fix, and for the later commit or a backport of that. */
    Judgement sharedWith(Revision backport, Revision later, int itsDistance) {
        String why = Text.format("follows up the fix's copy %.10s: %s", fix, evidence);
        return of(backport, new Decision(later, score, calibrated, supplementary, reverts, declared, why, itsDistance));
    }

    /** "declared", "81% sure", or for another finder than the default "score 1.32". Only its author's word makes a follow-up certain. */
    @JsonProperty(access = JsonProperty.Access.READ_ONLY)
    public String howSure() {
        if (declared) {
            return "declared";
        }
        return calibrated ? Math.min(99, Math.round(100 * score)) + "% sure" : Text.format("score %.2f", score);
    }

    /** Such as "12 commits and 3 days later". */
    @JsonProperty(access = JsonProperty.Access.READ_ONLY)
    public String gap() {
        double apart = Math.abs(days);
        String inDays = Math.round(apart) == 1 ? "1 day" : Text.format("%.0f days", apart);
        String time = apart < 1 ? Text.format("%.0f h", 24 * apart) : inDays;
        String commits = distance == 1 ? "1 commit and " : Text.format("%,d commits and ", distance);
        // A follow-up of the original may be older than a backport. A descendant is older only by a wrong clock.
        if (distance == 0) {
            return time + (days < 0 ? " earlier" : " later");
        }
        return commits + (days < 0 ? "0 h" : time) + " later";
    }
}
