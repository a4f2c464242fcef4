package fixtrace.scan;

import java.time.Instant;

/**
 * A scanned commit.
 *
 * @param disclosed its own message tells of a vulnerability
 * @param fileNames a hash of the names of the files that it changes
 * @param unread what could not be read of its changes, such as "1 binary"
 */
public record Scored(
        String commit,
        double score,
        String subject,
        Instant time,
        int lines,
        boolean disclosed,
        int fileNames,
        String unread) {}
