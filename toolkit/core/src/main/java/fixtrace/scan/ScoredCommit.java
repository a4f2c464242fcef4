package fixtrace.scan;

import fixtrace.history.Backports;
import fixtrace.history.QuickBackports;
import fixtrace.io.Text;
import fixtrace.model.Commit;
import fixtrace.source.git.Skip;
import fixtrace.text.ChangeKind;
import fixtrace.text.Message;
import java.time.Instant;
import java.util.List;

/**
 * What a scan learns from a commit alone, and so can keep in the cache. There it has its first score, without context.
 *
 * @param disclosed its own message tells of a vulnerability
 * @param fileNames a hash of the names of the files that it changes
 * @param fingerprint a hash of its changes
 * @param unread what could not be read of its changes
 */
public record ScoredCommit(
        String commit,
        double score,
        String subject,
        Instant time,
        int lines,
        boolean disclosed,
        ChangeKind kind,
        int fileNames,
        long fingerprint,
        List<Skip> unread) {
    private static final int LONGEST_SUBJECT = 1000;

    static ScoredCommit of(Commit commit, double score, List<Skip> unread) {
        String subject = Text.shortened(commit.subject(), LONGEST_SUBJECT);
        boolean disclosed = Message.of(commit.message()).discloses();
        ChangeKind kind = ChangeKind.of(commit);
        int fileNames = Backports.fileNames(commit);
        return new ScoredCommit(
                commit.id(),
                score,
                subject,
                commit.time(),
                commit.changedLines(),
                disclosed,
                kind,
                fileNames,
                QuickBackports.fingerprint(commit),
                unread);
    }

    ScoredCommit withScore(double other) {
        return new ScoredCommit(commit, other, subject, time, lines, disclosed, kind, fileNames, fingerprint, unread);
    }
}
