package fixtrace.source.git;

import fixtrace.model.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.util.FS;

/** Finds the repository that a folder belongs to, and its name. */
record Opener(Repository repository, Path top) {
    static Opener of(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new InputException("There is no folder " + folder + ". Give the path or URL of a Git repository.");
        }
        try {
            var builder =
                    new FileRepositoryBuilder().findGitDir(folder.toRealPath().toFile());
            if (builder.getGitDir() == null) {
                throw new InputException(folder + " is not in a Git repository. Give the path or URL of one.");
            }
            checkFormat(builder.setMustExist(true).setup(), folder);
            Repository repository = builder.build();
            Path top = (repository.isBare() ? repository.getDirectory() : repository.getWorkTree()).toPath();
            if (Files.isSameFile(top, folder)) {
                return new Opener(repository, folder.toAbsolutePath().normalize()); // a link's own name counts
            }
            if (!Files.isSameFile(repository.getDirectory().toPath(), folder)
                    && !isTracked(repository, top.toRealPath().relativize(folder.toRealPath()))) {
                repository.close();
                throw new InputException(folder + " is no Git repository, nor a tracked folder of the one around it, "
                        + top + ". Clone it, or for a submodule run 'git submodule update --init'.");
            }
            return new Opener(repository, top);
        } catch (IOException | IllegalArgumentException | ConfigInvalidException e) {
            throw new InputException(
                    "Cannot open the repository at " + folder, e, "Check it with 'git fsck', or clone it again.");
        }
    }

    /** Makes a bare repository in an empty folder. */
    static Repository create(Path folder) throws IOException {
        ReadOnlyGit.install();
        var builder = new FileRepositoryBuilder().setGitDir(folder.toFile());
        Repository repository = builder.setBare().build();
        repository.create(true);
        return repository;
    }

    /** Refuses the repositories that JGit cannot read, or would read wrongly. */
    private static void checkFormat(FileRepositoryBuilder found, Path folder)
            throws IOException, ConfigInvalidException {
        var config = new FileBasedConfig(new File(found.getGitCommonDir(), Constants.CONFIG), FS.DETECTED);
        config.load();
        if ("sha256".equalsIgnoreCase(config.getString("extensions", null, "objectformat"))) {
            throw new InputException(folder + " has SHA-256 ids, which JGit cannot read."
                    + " Copy it into a SHA-1 repository with git fast-export and git fast-import.");
        }
        boolean linked = !Files.isSameFile(
                found.getGitDir().toPath(), found.getGitCommonDir().toPath());
        if (linked && "reftable".equalsIgnoreCase(config.getString("extensions", null, "refstorage"))) {
            throw new InputException(folder
                    + " is a linked worktree of a reftable repository, whose HEAD JGit cannot read."
                    + " Give the main worktree, and name the branch with --rev.");
        }
    }

    private static boolean isTracked(Repository repository, Path inside) throws IOException {
        ObjectId tree = repository.resolve(Constants.HEAD + "^{tree}");
        if (tree == null || repository.isBare()) {
            return false;
        }
        try (TreeWalk found = TreeWalk.forPath(repository, inside.toString().replace(File.separatorChar, '/'), tree)) {
            return found != null && found.isSubtree();
        }
    }

    String name() {
        return origin().flatMap(GitUrl::name)
                .orElse(String.valueOf(top.getFileName()).replaceAll("\\.git$", ""));
    }

    String place() {
        return origin().filter(url -> url.name().isPresent()).map(GitUrl::place).orElse(top.toString());
    }

    private Optional<GitUrl> origin() {
        return Optional.ofNullable(repository.getConfig().getString("remote", "origin", "url"))
                .flatMap(GitUrl::parse);
    }
}
