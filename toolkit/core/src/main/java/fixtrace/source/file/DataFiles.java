package fixtrace.source.file;

import com.google.common.io.MoreFiles;
import fixtrace.io.FileAccess;
import fixtrace.model.InputException;
import fixtrace.plugin.Redaction;
import fixtrace.plugin.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Resolves a path that may name a file or a folder of files. */
public final class DataFiles {
    private DataFiles() {}

    /** A path that a user gave, which is refused if nothing is there. */
    public static Path existing(Path path) {
        if (!Files.exists(path)) {
            throw new InputException(path + " does not exist. Check the path.");
        }
        return path;
    }

    /** The file itself, or the files of the folder that are not hidden, by name. */
    public static List<Path> at(Path path) {
        if (!Files.isDirectory(existing(path))) {
            return List.of(path);
        }
        List<Path> files = new ArrayList<>(FileAccess.reading(path, () -> MoreFiles.listFiles(path)));
        files.removeIf(file -> file.getFileName().toString().startsWith("."));
        if (files.isEmpty()) {
            throw new InputException("The folder " + path + " is empty. Put the files in it, or name another.");
        }
        return files.stream().sorted().toList();
    }

    /** The folder at a path from another, in any letter case. The exact spelling wins. */
    public static Optional<Path> folder(Path start, String path) {
        Path wanted = start.resolve(Redaction.expanded(path));
        Path found = wanted.getRoot() == null ? Path.of("") : wanted.getRoot();
        for (Path name : wanted) {
            String[] entries = Files.exists(found.resolve(name))
                    ? null
                    : found.toAbsolutePath().toFile().list();
            found = found.resolve(
                    entries == null ? name.toString() : Value.spelt(name.toString(), new TreeSet<>(List.of(entries))));
        }
        return Optional.of(found).filter(Files::isDirectory);
    }

    /** A repository's folder among clones: by its whole name, such as {@code apache/tika}, or else by its last part. */
    public static Optional<Path> clone(Path clones, String repo) {
        String whole = repo.replaceAll("(?i)^\\w+://[^/]*/+|(\\.git)?/*$", "");
        String name = lastPart(repo);
        // A folder of that name may also be an owner's, as in moby/moby.
        return Stream.of(repo.contains("://") ? whole : repo, name, name + "/" + name)
                .flatMap(path -> folder(clones, path).stream())
                .filter(folder -> Files.exists(folder.resolve(".git")) || Files.exists(folder.resolve("HEAD")))
                .findFirst();
    }

    /** A repository's name without its host and owner. */
    public static String lastPart(String repo) {
        return repo.replaceAll("(?i)(\\.git)?/*$", "").replaceAll(".*/", "");
    }
}
