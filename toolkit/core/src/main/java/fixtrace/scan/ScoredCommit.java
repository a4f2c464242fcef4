package fixtrace.scan;

import fixtrace.source.git.Skip;
import fixtrace.text.ChangeKind;
import java.time.Instant;
import java.util.List;

/**
 * A scanned commit.
 *
 * @param disclosed its own message tells of a vulnerability
 * @param fileNames a hash of the names of the files that it changes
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
        List<Skip> unread) {}
