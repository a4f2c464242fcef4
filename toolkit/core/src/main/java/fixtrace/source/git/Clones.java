package fixtrace.source.git;

import com.google.common.base.Throwables;
import com.google.common.collect.Maps;
import fixtrace.io.Checksums;
import fixtrace.io.FileAccess;
import fixtrace.io.FileLock;
import fixtrace.model.InputException;
import fixtrace.store.CacheFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.jgit.api.FetchCommand;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.LsRemoteCommand;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.api.errors.JGitInternalException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;

/** Bare clones of repositories that were given by URL. */
final class Clones {
    private static final Pattern OF_A_CLONE = Pattern.compile(
            "HEAD|FETCH_HEAD|config|branches|hooks|info|logs|objects|packed-refs|refs|shallow|gc\\.log");

    /** Where the cache keeps its clone. */
    static Path inCache(GitUrl url) {
        return CacheFolder.fromEnvironment()
                .resolve("repositories")
                .resolve(Checksums.of(url.address()).substring(0, 16));
    }

    static void drop(GitUrl url) {
        Path folder = inCache(url);
        // Renamed first, so that a killed run leaves no half of a clone.
        File doomed = partialOf(folder).toFile();
        Uncheck.run(() -> FileLock.holding(lockOf(folder), () -> {
            if (holdsOnlyAClone(folder)) {
                FileUtils.deleteDirectory(doomed);
                Files.move(folder, doomed.toPath());
                FileUtils.deleteDirectory(doomed);
            }
        }));
    }

    /** False for a link, and for a clone in which someone has put a file, or from which they made a working tree. */
    private static boolean holdsOnlyAClone(Path folder) {
        String[] entries = folder.toFile().list();
        return entries != null
                && !Files.isSymbolicLink(folder)
                && Stream.of(entries).allMatch(OF_A_CLONE.asMatchPredicate());
    }

    /** It may lie among a user's own clones, so it has a name that none of those would. */
    private static Path partialOf(Path folder) {
        return folder.resolveSibling("." + folder.getFileName() + ".fixtrace-partial");
    }

    private static Path lockOf(Path folder) {
        return folder.resolveSibling("." + folder.getFileName() + ".lock");
    }

    /** The branches, tags and HEAD that a server has now. */
    static String refsOf(GitUrl url) {
        refuseSsh(url);
        ReadOnlyGit.install();
        try {
            LsRemoteCommand list = Git.lsRemoteRepository().setRemote(url.address());
            list.setTransportConfigCallback(url::configure);
            Map<String, Ref> refs = new TreeMap<>(list.callAsMap());
            refs.keySet().removeIf(name -> !name.matches("HEAD|refs/(heads|tags)/.*"));
            return Maps.transformValues(refs, ref -> ObjectId.toString(ref.getObjectId()))
                    .toString();
        } catch (GitAPIException | JGitInternalException e) {
            throw cannotFetch(url, e);
        }
    }

    private static InputException cannotFetch(GitUrl url, Exception e) {
        return new InputException(
                "Cannot fetch " + url + ": " + Throwables.getRootCause(e).getMessage()
                        + ". Check the address, or clone it with git and give its folder.",
                e);
    }

    private static void refuseSsh(GitUrl url) {
        if (url.scheme().equals("ssh")) {
            throw new InputException(
                    "A URL that needs SSH is not supported. Give its HTTPS address, or clone it with git and give the folder.");
        }
    }

    /** Clones the repository, or brings an earlier clone up to date. Runs that want the same clone take turns. */
    static Path fetch(GitUrl url, Path folder, String... moreRefs) {
        refuseSsh(url);
        FileAccess.writing(folder, () -> FileLock.holding(lockOf(folder), () -> cloneOrUpdate(url, folder, moreRefs)));
        return folder;
    }

    /** Has a clone written beside a folder and then moves it there, unless another run was first. */
    static void create(Path folder, Consumer<Path> write) {
        Path partial = partialOf(folder);
        FileAccess.writing(
                folder,
                () -> FileLock.holding(lockOf(folder), () -> {
                    try {
                        if (!Files.isDirectory(folder)) {
                            FileUtils.deleteQuietly(partial.toFile()); // what a killed run left
                            write.accept(partial);
                            Files.move(partial, folder, StandardCopyOption.ATOMIC_MOVE);
                        }
                    } finally {
                        FileUtils.deleteQuietly(partial.toFile());
                    }
                }));
    }

    private static void cloneOrUpdate(GitUrl url, Path folder, String... moreRefs) throws IOException {
        Path partial = partialOf(folder);
        try {
            boolean fresh = !Files.isDirectory(folder);
            if (fresh) {
                FileUtils.deleteQuietly(partial.toFile()); // what a killed run left
                Git.cloneRepository()
                        .setTransportConfigCallback(url::configure)
                        .setURI(url.address())
                        .setBare(true)
                        .setDirectory(partial.toFile())
                        .call()
                        .close();
                Files.move(partial, folder, StandardCopyOption.ATOMIC_MOVE);
            }
            if (!fresh || moreRefs.length > 0) {
                update(url, folder, moreRefs);
            }
        } catch (GitAPIException | JGitInternalException e) {
            Throwable cause = Throwables.getRootCause(e);
            if (cause instanceof FileSystemException
                    || String.valueOf(cause.getMessage()).matches("No space left.*|File too large|Disk quota.*")) {
                throw new IOException(cause.getMessage(), e);
            }
            throw cannotFetch(url, e);
        } finally {
            FileUtils.deleteQuietly(partial.toFile());
        }
    }

    private static void update(GitUrl url, Path folder, String... moreRefs) throws IOException, GitAPIException {
        try (Git git = Git.open(folder.toFile())) {
            Stream<String> refs = Stream.concat(Stream.of("refs/heads/*", "refs/tags/*"), Stream.of(moreRefs));
            String[] mirrored = refs.map(ref -> "+" + ref + ":" + ref).toArray(String[]::new);
            FetchCommand fetch = git.fetch().setRemoveDeletedRefs(true).setRefSpecs(mirrored);
            fetch.setTransportConfigCallback(url::configure).call();
            // The default branch may have changed.
            LsRemoteCommand list = git.lsRemote().setTransportConfigCallback(url::configure);
            Ref head = list.callAsMap().get(Constants.HEAD);
            if (head != null && git.getRepository().getObjectDatabase().has(head.getObjectId())) {
                var update = git.getRepository().updateRef(Constants.HEAD, true);
                update.setNewObjectId(head.getObjectId());
                update.forceUpdate();
            }
        }
    }
}
