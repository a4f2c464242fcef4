package fixtrace.supbc.later;

import fixtrace.history.FollowedLines;
import fixtrace.model.Commit;
import fixtrace.model.Revision;
import fixtrace.supbc.Change;
import fixtrace.supbc.Pair;
import fixtrace.text.Purpose;
import java.util.Collections;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;

/** A later commit on a fix's shortlist, with what happened between the two. */
public final class Candidate {
    final Rivals rivals;
    final Earlier earlier;
    final Set<String> sharedPaths;
    final boolean sameAuthor;
    final FollowedLines.Contact contact;

    private final Function<String, Commit> reader;
    private final Revision later;
    private final Digest digest;

    Candidate(
            Function<String, Commit> reader,
            Rivals rivals,
            Revision later,
            Digest digest,
            Earlier earlier,
            Set<String> sharedPaths,
            boolean sameAuthor,
            FollowedLines.Contact contact) {
        this.reader = reader;
        this.rivals = rivals;
        this.later = later;
        this.digest = digest;
        this.earlier = earlier;
        this.sharedPaths = sharedPaths;
        this.sameAuthor = sameAuthor;
        this.contact = contact;
    }

    public Revision fix() {
        return rivals.fix;
    }

    public Revision later() {
        return later;
    }

    /** In commits: 1 for the next after the fix. */
    public int distance() {
        return earlier.commits() + 1;
    }

    /** False for one that was added to the shortlist from further on, whose distance is thus greater than it says. */
    public boolean isInWindow() {
        return distance() <= rivals.window;
    }

    public boolean isChild() {
        return later.parents().contains(fix().id());
    }

    /** Whether it changes a line that the fix wrote. */
    public boolean rewritesTheFix() {
        return contact.rewritten() > 0;
    }

    /** Whether it takes away every line that the fix wrote. */
    public boolean mayUndo() {
        return contact.near() > 0 && contact.rewritten() == rivals.written;
    }

    /** Whether it is a bug fix on the same subject, and the first commit to rewrite the fix's lines, half of them or more. */
    public boolean fixesTheFix() {
        return rewritesTheFix()
                && 2 * contact.rewritten() >= rivals.written
                && earlier.rewriting() == 0
                && !Collections.disjoint(Change.topicalStems(fix().subject()), Change.topicalStems(later.subject()))
                && Purpose.soundsLikeABugFix(later);
    }

    /** Reads the two commits whole. */
    public Pair pair() {
        return Pair.of(reader.apply(fix().id()), reader.apply(later.id()));
    }

    Digest digest() {
        return digest;
    }

    /** How many terms of a sort the two commits share. */
    int shared(Likeness likeness) {
        return (int) rivals.digest.get(likeness.ofFix).dot(digest.get(likeness.ofLater));
    }

    /** What the two have in common, in words. */
    public String evidence() {
        StringJoiner facts = new StringJoiner("; ").setEmptyValue("nothing in common");
        if (rewritesTheFix()) {
            facts.add("rewrites " + contact.rewritten() + " of the " + rivals.written + " lines that the fix wrote");
        } else if (contact.near() > 0) {
            facts.add("changes lines near the fix");
        } else if (!sharedPaths.isEmpty()) {
            facts.add("changes the same file");
        }
        if (shared(Likeness.RESTORES_REMOVED_LINES) > 0) {
            facts.add("restores what the fix removed");
        }
        if (shared(Likeness.ADDS_THE_SAME_LINES) > 0) {
            facts.add("adds the same lines");
        }
        if (shared(Likeness.ISSUES) > 0) {
            facts.add("names the same issue");
        }
        if (shared(Likeness.SUBJECTS) > 2) {
            facts.add("has a like subject");
        }
        return (sameAuthor ? facts.add("same author") : facts).toString();
    }
}
