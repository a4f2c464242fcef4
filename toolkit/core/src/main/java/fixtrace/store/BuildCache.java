package fixtrace.store;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.apache.commons.io.FileUtils;

/** Each build of the code has a folder of its own in the cache, and never sees another's. */
final class BuildCache {
    private static final Duration KEPT = Duration.ofDays(14);

    private BuildCache() {}

    /** This build's folder among others. Those to which nothing has been added for two weeks are deleted. */
    static Path folderIn(Path parent) {
        Path own = parent.resolve(Code.checksum().substring(0, 16));
        long oldest = Instant.now().minus(KEPT).toEpochMilli();
        for (File other : requireNonNullElse(parent.toFile().listFiles(), new File[0])) {
            if (!other.toPath().equals(own) && other.lastModified() < oldest) {
                FileUtils.deleteQuietly(other);
            }
        }
        return own;
    }
}
