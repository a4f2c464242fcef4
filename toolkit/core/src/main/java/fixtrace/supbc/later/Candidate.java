package fixtrace.supbc.later;

import com.google.common.collect.ImmutableMultiset;
import fixtrace.history.FileHistories;
import fixtrace.history.FollowedLines;
import fixtrace.model.Commit;
import fixtrace.model.Revision;
import fixtrace.rank.Shortlist;
import fixtrace.supbc.Pair;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;

/** A later commit on a fix's shortlist, with what happened between the two. */
public final class Candidate {
    final Shortlist.Candidate<Fix, LaterCommit> listed;
    final Fix query;
    final LaterCommit item;

    private final Function<String, Commit> reader;
    private final FileHistories fileHistories;

    Candidate(
            Shortlist.Candidate<Fix, LaterCommit> listed,
            Function<String, Commit> reader,
            FileHistories fileHistories) {
        this.listed = listed;
        this.query = listed.query();
        this.item = listed.item();
        this.reader = reader;
        this.fileHistories = fileHistories;
    }

    public Revision fix() {
        return query.commit();
    }

    /** The commit that may follow the fix up. */
    public Revision later() {
        return item.commit();
    }

    /** The full ids of the two commits, with a space between. */
    public String ids() {
        return fix().id() + " " + later().id();
    }

    /** In commits: 1 for the next after the fix. */
    public int distance() {
        return item.between().commits() + 1;
    }

    /** False for one that was added to the shortlist from further on, whose distance is thus greater than it says. */
    public boolean isInWindow() {
        return distance() <= query.window();
    }

    public boolean isChild() {
        return later().parents().contains(fix().id());
    }

    /** Whether it changes a line that the fix wrote. */
    public boolean rewritesTheFix() {
        return item.contact().rewritten() > 0;
    }

    /** Whether it takes away every line that the fix wrote. */
    public boolean mayUndo() {
        return item.contact().near() > 0 && item.contact().rewritten() == query.written();
    }

    /** Reads the two commits whole. */
    public Pair pair() {
        return Pair.of(reader.apply(fix().id()), reader.apply(later().id()), fileHistories);
    }

    /** What the two have in common, in words. */
    public String evidence() {
        StringJoiner facts = new StringJoiner("; ").setEmptyValue("nothing in common");
        if (rewritesTheFix()) {
            facts.add("rewrites " + item.contact().rewritten() + " of the " + query.written()
                    + " lines that the fix wrote");
        } else if (item.contact().near() > 0) {
            facts.add("changes lines near the fix");
        } else if (!item.sharedPaths().isEmpty()) {
            facts.add("changes the same file");
        }
        if (Likeness.RESTORES_REMOVED_LINES.shared(query, item) > 0) {
            facts.add("restores what the fix removed");
        }
        if (Likeness.ADDS_THE_SAME_LINES.shared(query, item) > 0) {
            facts.add("adds the same lines");
        }
        if (Likeness.ISSUES.shared(query, item) > 0) {
            facts.add("names the same issue");
        }
        if (Likeness.SUBJECTS.shared(query, item) > 2) {
            facts.add("has a like subject");
        }
        return (item.sameAuthor() ? facts.add("same author") : facts).toString();
    }

    /**
     * The query of a shortlist of follow-ups.
     *
     * @param written how many lines it wrote
     * @param window how many later commits were looked at
     * @param changes each of its files, as often as those commits change it
     */
    record Fix(Revision commit, CommitTerms terms, int written, int window, ImmutableMultiset<String> changes) {}

    /**
     * A commit on a fix's shortlist, with what happened between the two.
     *
     * @param sharedPaths those of the fix's files that it changes, under any name that they have had
     */
    record LaterCommit(
            Revision commit,
            CommitTerms terms,
            Between between,
            Set<String> sharedPaths,
            boolean sameAuthor,
            FollowedLines.Contact contact) {}

    /** How many commits lie between a fix and a candidate: in all, and of each sort. */
    record Between(int commits, int sharingAFile, int sameAuthor, int near, int rewriting) {
        static final Between NONE = new Between(0, 0, 0, 0, 0);

        Between plus(boolean sharesAFile, boolean hasSameAuthor, FollowedLines.Contact contact) {
            return new Between(
                    commits + 1,
                    sharingAFile + (sharesAFile ? 1 : 0),
                    sameAuthor + (hasSameAuthor ? 1 : 0),
                    near + (contact.near() > 0 ? 1 : 0),
                    rewriting + (contact.rewritten() > 0 ? 1 : 0));
        }
    }
}
