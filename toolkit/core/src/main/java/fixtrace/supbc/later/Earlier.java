package fixtrace.supbc.later;

import fixtrace.history.FollowedLines;

/** How many commits lie between a fix and a candidate: in all, and of each sort. */
record Earlier(int commits, int sharingAFile, int sameAuthor, int near, int rewriting) {
    Earlier after(boolean sharesAFile, boolean hasSameAuthor, FollowedLines.Contact contact) {
        return new Earlier(
                commits + 1,
                sharingAFile + (sharesAFile ? 1 : 0),
                sameAuthor + (hasSameAuthor ? 1 : 0),
                near + (contact.near() > 0 ? 1 : 0),
                rewriting + (contact.rewritten() > 0 ? 1 : 0));
    }
}
