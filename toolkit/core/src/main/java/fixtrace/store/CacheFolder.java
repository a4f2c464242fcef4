package fixtrace.store;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.apache.commons.io.FileUtils;

/** Where the toolkit keeps what it can fetch or compute again. */
public final class CacheFolder {
    private static final Duration KEPT = Duration.ofDays(14);

    private CacheFolder() {}

    /** {@code FIXTRACE_CACHE}, or else {@code fixtrace} in the user's cache folder. */
    public static Path fromEnvironment() {
        Path home = variable("HOME").orElse(Path.of(System.getProperty("user.home")));
        Path caches =
                variable("XDG_CACHE_HOME").or(() -> variable("LOCALAPPDATA")).orElse(home.resolve(".cache"));
        return variable("FIXTRACE_CACHE").orElse(caches.resolve("fixtrace"));
    }

    /** The path in an environment variable, unless it is unset or empty. */
    public static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isEmpty())
                .map(value -> Path.of(value).toAbsolutePath().normalize());
    }

    /** Each build of the code has a folder of its own. Those to which nothing has been added for two weeks are deleted. */
    public static Path ofThisBuild(Path parent) {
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
