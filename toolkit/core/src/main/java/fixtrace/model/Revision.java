package fixtrace.model;

import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** A node of the commit graph: a commit without its changes. {@code time} is the author's date. */
public record Revision(String id, List<String> parents, String message, Instant time, Instant committed) {
    public Revision {
        parents = List.copyOf(parents);
        message = Commit.composed(message);
    }

    public boolean isMerge() {
        return parents.size() > 1;
    }

    public String subject() {
        return Commit.firstLine(message);
    }

    /** By the times at which they were committed. */
    public double daysUntil(Revision later) {
        return (double) Duration.between(committed, later.committed).toSeconds()
                / Duration.ofDays(1).toSeconds();
    }
}
