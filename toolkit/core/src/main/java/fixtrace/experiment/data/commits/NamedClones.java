package fixtrace.experiment.data.commits;

import com.google.common.base.Suppliers;
import fixtrace.experiment.Workspace;
import fixtrace.model.InputException;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Finds the repositories that a user's file names. Each has one name however the rows spell it, or its twins would go unnoticed. */
final class NamedClones {
    private final Workspace workspace;
    private final Path clones;
    private final Path file;
    private final Map<String, Supplier<Clone>> opened = new HashMap<>();
    private final Map<Object, String> spellings = new HashMap<>();
    private final Map<String, String> placeOfName = new HashMap<>();

    record Clone(String name, GitRepository repository) {}

    NamedClones(Workspace workspace, Path clones, Path file) {
        this.workspace = workspace;
        this.clones = clones;
        this.file = file;
    }

    /** A repository that cannot be opened is tried once, and then gives the same error each time. */
    Clone get(String written) {
        return opened.computeIfAbsent(written, unused -> {
                    try {
                        return Suppliers.ofInstance(open(written));
                    } catch (InputException e) {
                        return () -> {
                            throw e;
                        };
                    }
                })
                .get();
    }

    /** The name is its origin's, with the host if another host has that name too; or else the first spelling, in the letter case of its folder. */
    private Clone open(String written) {
        String repo = Locations.isUrl(written)
                ? spellings.computeIfAbsent(written.toLowerCase(Locale.ROOT), unused -> written)
                : written;
        Optional<Path> folder = folder(repo);
        String location = folder.map(Path::toString).orElse(repo);
        GitRepository repository = workspace.loaded(List.of("clone", location), () -> GitRepository.open(location));
        if (!repository.name().contains("/")) {
            String name = folder.map(found -> speltAs(found, repo)).orElse(repo);
            return new Clone(spellings.computeIfAbsent(repository.gitFolder(), unused -> name), repository);
        }
        String place = placeOfName.computeIfAbsent(repository.name(), unused -> repository.place());
        return new Clone(
                place.equalsIgnoreCase(repository.place()) ? repository.name() : repository.place(), repository);
    }

    private static String speltAs(Path folder, String repo) {
        String path = folder.toString().replace(File.separatorChar, '/');
        String end = path.substring(Math.max(0, path.length() - repo.length()));
        return end.equalsIgnoreCase(repo) ? end : repo.toLowerCase(Locale.ROOT);
    }

    /** In the clones by its full name, beside the file, or in the clones by its last part. Empty for a URL that has no clone. */
    private Optional<Path> folder(String repo) {
        if (repo.contains("://")) {
            return DataFiles.clone(clones, repo);
        }
        Optional<Path> beside = DataFiles.folder(file.resolveSibling(""), repo);
        Optional<Path> found = repo.startsWith(".")
                ? beside
                : DataFiles.folder(clones, repo).or(() -> beside).or(() -> DataFiles.clone(clones, repo));
        if (found.isEmpty()) {
            throw new InputException("there is no clone of " + repo
                    + " beside the file or among the clones. Name their folder with 'clones', or give a URL.");
        }
        return found;
    }
}
