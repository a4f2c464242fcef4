package fixtrace.source.git;

import fixtrace.io.Checksums;
import java.nio.file.Path;
import java.util.Optional;

/** What can be said of a repository's path or URL without cloning it. */
public final class Locations {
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
