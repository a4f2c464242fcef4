package fixtrace.scan;

import com.fasterxml.jackson.annotation.JsonProperty;
import fixtrace.io.Text;
import fixtrace.model.Revision;
import fixtrace.supbc.decision.DecisionRule.Decision;

/**
 * What a finder says of a commit and a later one.
 *
 * @param child the later commit, which need not be a direct child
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
                decision.followUp(),
                decision.reverts(),
                decision.evidence(),
                decision.declared(),
                decision.distance(),
                fix.daysUntil(later));
    }

    /** Such as "12 commits and 3 days later". */
    @JsonProperty(access = JsonProperty.Access.READ_ONLY)
    public String gap() {
        String inDays = Math.round(days) == 1 ? "1 day" : Text.format("%.0f days", days);
        String time = days < 1 ? Text.format("%.0f h", Math.max(0, 24 * days)) : inDays;
        return (distance == 0 ? "" : distance == 1 ? "1 commit and " : Text.format("%,d commits and ", distance)) + time
                + " later";
    }
}
