package fixtrace.source.git;

import fixtrace.io.Checksums;
import fixtrace.plugin.Redaction;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** What can be said of a repository's path or URL without cloning it. */
public final class Locations {
    private static final Pattern ABSOLUTE = Pattern.compile("(?i)file:|([a-z]:|~)?[/\\\\]");

    /** Without a scheme, only a colon tells them from a folder with an at sign in its name. */
    private static final Pattern CREDENTIALS =
            Pattern.compile("^([\\w+.-]+://|(?=[^/@]*:(?!//)))(?:" + Redaction.USER + ")@");

    private Locations() {}

    public static boolean isUrl(String location) {
        return GitUrl.parse(location).isPresent();
    }

    /** How to find a repository again from anywhere: a URL without its user and password, or an absolute path. */
    public static String absolute(String pathOrUrl) {
        return GitUrl.parse(pathOrUrl)
                .map(GitUrl::toString)
                .orElseGet(() -> Path.of(pathOrUrl).toAbsolutePath().normalize().toString());
    }

    /**
     * What results may call a repository that a user's file names: a URL of any scheme without its user, password and query, and an
     * absolute path by its last part.
     */
    public static String shown(String written) {
        if (ABSOLUTE.matcher(written).lookingAt()) {
            return written.replaceFirst("(?i)[/\\\\]*(\\.git)?[/\\\\]*$", "").replaceFirst(".*[/\\\\]", "");
        }
        return CREDENTIALS.matcher(written).replaceFirst("$1").replaceFirst("\\?.*", "");
    }

    /** A checksum that changes whenever there are other commits, refs or objects to read. */
    public static String stateOf(String pathOrUrl) {
        Optional<GitUrl> remote = remote(pathOrUrl);
        if (remote.isPresent()) {
            return Checksums.of(Clones.refsOf(remote.get()));
        }
        try (GitRepository local = GitRepository.open(pathOrUrl)) {
            return Checksums.of(local.name() + " " + local.place() + " " + local.state());
        }
    }

    /** Deletes the clone that the cache has of a URL. A folder of the user's is never touched. */
    public static void dropClone(String pathOrUrl) {
        remote(pathOrUrl).ifPresent(Clones::drop);
    }

    private static Optional<GitUrl> remote(String pathOrUrl) {
        return GitUrl.parse(pathOrUrl).filter(url -> url.folder().isEmpty());
    }
}
