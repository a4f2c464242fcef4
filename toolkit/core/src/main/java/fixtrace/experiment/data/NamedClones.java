package fixtrace.experiment.data;

import fixtrace.experiment.Workspace;
import fixtrace.model.InputException;
import fixtrace.plugin.Redaction;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Finds the repositories that a user's file names. Each has one name however the rows spell it, or its twins would go unnoticed. No name or error holds a password or a home folder. */
public final class NamedClones {
    private final Workspace workspace;
    private final Path clones;
    private final Path file;
    private final Map<String, Clone> opened = new HashMap<>();
    private final Map<String, InputException> failed = new HashMap<>();
    private final Map<String, String> urls = new HashMap<>();
    private final Map<Path, String> nameOfFolder = new HashMap<>();
    private final Map<String, Clone> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** An open repository. */
    public record Clone(String name, GitRepository repository) {}

    public NamedClones(Workspace workspace, Path clones, Path file) {
        this.workspace = workspace;
        this.clones = clones;
        this.file = file;
    }

    /** A repository that cannot be opened is tried once, and then gives the same error each time. */
    public Clone get(String written) {
        if (failed.containsKey(written)) {
            throw failed.get(written);
        }
        try {
            return opened.computeIfAbsent(written, this::open);
        } catch (InputException e) {
            failed.put(written, e);
            throw e;
        }
    }

    private Clone open(String written) {
        String repo = Locations.isUrl(written)
                ? urls.computeIfAbsent(written.toLowerCase(Locale.ROOT), unused -> written)
                : written;
        String shown = Locations.shown(repo);
        Optional<Path> folder = folder(repo);
        if (folder.isEmpty() && !(repo.contains("://") && Locations.isUrl(repo))) {
            throw new InputException("there is no clone of " + shown + " beside the file or among the clones."
                    + " Name their folder with 'clones' or FIXTRACE_CLONES, or give an HTTPS address.");
        }
        String location = folder.map(Path::toString).orElse(repo);
        GitRepository repository;
        try {
            repository = workspace.repository(location);
        } catch (InputException e) {
            String message = String.valueOf(e.getMessage()).replace(location.replaceFirst("(?i)^file://", ""), shown);
            throw new InputException(Redaction.of(message).replaceAll("(://\\S+)\\?\\S+", "$1"), e);
        }
        String spelt = folder.map(found -> speltAs(found, shown)).orElse(shown);
        String name = nameOfFolder.computeIfAbsent(repository.gitFolder(), unused -> name(repository, spelt));
        Clone clone = new Clone(name, repository);
        byName.putIfAbsent(name, clone);
        return clone;
    }

    /** Its origin's name, with the host if another host has that name too, or else as it was first spelt. Unrelated namesakes are numbered. */
    private String name(GitRepository repository, String spelt) {
        String wanted = spelt;
        if (repository.name().contains("/")) {
            Clone namesake = byName.get(repository.name());
            boolean elsewhere =
                    namesake != null && !namesake.repository().place().equalsIgnoreCase(repository.place());
            wanted = elsewhere ? repository.place() : repository.name();
        }
        String name = wanted;
        for (int number = 2; byName.containsKey(name); number++) {
            Clone namesake = byName.get(name);
            GitRepository other = namesake.repository();
            if (other.isShallow() || repository.isShallow() || other.sharesHistoryWith(repository)) {
                return namesake.name();
            }
            name = wanted + " (" + number + ")";
        }
        return name;
    }

    private static String speltAs(Path folder, String repo) {
        String path = folder.toString().replace(File.separatorChar, '/');
        String end = path.substring(Math.max(0, path.length() - repo.length()));
        return end.equalsIgnoreCase(repo) ? end : repo.toLowerCase(Locale.ROOT);
    }

    /** In the clones by its full name, beside the file, or in the clones by its last part. */
    private Optional<Path> folder(String repo) {
        if (repo.contains("://")) {
            return DataFiles.clone(clones, repo);
        }
        Optional<Path> beside = DataFiles.folder(file.resolveSibling(""), repo);
        return repo.startsWith(".")
                ? beside
                : DataFiles.folder(clones, repo).or(() -> beside).or(() -> DataFiles.clone(clones, repo));
    }
}
