package fixtrace.link;

import fixtrace.model.Issue;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** How an issue's dates lie to a commit's. */
public final class Dates {
    /** Stands for a date that is not known. It is below every real value, so that a tree can split it off. */
    public static final float UNKNOWN = -1e9f;

    /** Author dates and trackers' time zones are both unreliable by about this much. */
    private static final double GRACE_DAYS = 2;

    private Dates() {}

    /** Days from a date until the commit; negative if the date is later. */
    public static float daysSince(@Nullable Instant date, Instant commit) {
        return date == null ? UNKNOWN : (commit.getEpochSecond() - date.getEpochSecond()) / 86_400f;
    }

    /** From 0 to 1: how near to the commit something happened. */
    public static double nearness(float days) {
        return days == UNKNOWN ? 0 : 1 / (1 + Math.sqrt(Math.abs(days)));
    }

    /** A guess from dates alone, from -0.5 to 0.8, with weights set by hand. An issue opened after the commit is unlikely. */
    public static double closeness(Instant commit, Issue issue) {
        float age = daysSince(issue.created(), commit);
        return age != UNKNOWN && age < -GRACE_DAYS
                ? -0.5
                : 0.3 * nearness(age) + 0.5 * nearness(daysSince(issue.resolved(), commit));
    }
}
