package fixtrace.supbc.later;

import fixtrace.history.FollowedLines;
import fixtrace.model.Revision;
import java.util.Set;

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
        FollowedLines.Contact contact) {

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
