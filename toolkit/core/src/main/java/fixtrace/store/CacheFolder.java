package fixtrace.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** Where the toolkit keeps what it can fetch or compute again. */
public final class CacheFolder {
    private static final Duration KEPT = Duration.ofDays(14);
    private static final Pattern OUR_FOLDER = Pattern.compile("[0-9a-f]{16}");

    /** A stage or checkpoint, a saved scan or index, or what a killed run was writing. */
    private static final Pattern OUR_FILE =
            Pattern.compile("[A-Za-z0-9-]+-[0-9a-f]{16}\\.gz|[0-9a-f]{64}\\.(json(\\.gz)?|bin)|\\.[0-9a-f-]{36}\\.tmp");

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

    /** Each build of the code has a folder of its own. Those to which nothing has been added for two weeks are swept. */
    public static Path ofThisBuild(Path parent) {
        Path own = parent.resolve(Code.checksum().substring(0, 16));
        for (File other : entries(parent.toFile())) {
            if (!other.toPath().equals(own)) {
                sweep(other);
            }
        }
        return own;
    }

    /** Gzip for the cache, where time matters more than size. */
    public static OutputStream compressed(OutputStream out) throws IOException {
        return new GZIPOutputStream(out) {
            {
                def.setLevel(Deflater.BEST_SPEED);
            }
        };
    }

    /** Only what is named as we name things is deleted, and no link is followed. A folder stays if anything else is in it. */
    private static void sweep(File folder) {
        if (!OUR_FOLDER.matcher(folder.getName()).matches()
                || !Files.isDirectory(folder.toPath(), NOFOLLOW_LINKS)
                || folder.lastModified() > Instant.now().minus(KEPT).toEpochMilli()) {
            return;
        }
        for (File entry : entries(folder)) {
            if (OUR_FILE.matcher(entry.getName()).matches() && Files.isRegularFile(entry.toPath(), NOFOLLOW_LINKS)) {
                entry.delete();
            } else {
                sweep(entry);
            }
        }
        folder.delete();
    }

    private static File[] entries(File folder) {
        return requireNonNullElse(folder.listFiles(), new File[0]);
    }
}
