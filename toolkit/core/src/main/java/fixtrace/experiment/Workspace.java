package fixtrace.experiment;

import fixtrace.io.Checksums;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.PlainValues;
import fixtrace.plugin.Redaction;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.store.Stage;
import fixtrace.store.Store;
import fixtrace.work.Memo;
import fixtrace.work.Workers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What the experiments of one run share: folders, threads, the store, repositories, and source data once it has been read.
 * Close it to let go of the repositories' files.
 */
public final class Workspace implements AutoCloseable {
    /** Where a stage that the cache lacks comes from. */
    private enum Mode {
        /** The bundle, or else the source data. */
        BUNDLE,
        SOURCE,
        /** An archive's stored stages, and nothing else. */
        ARCHIVE
    }

    private final Folders folders;
    private final Mode mode;
    private final Workers workers;
    private final Store store;
    private final Memo loaded = new Memo();
    private final Map<String, GitRepository> repositories = new ConcurrentHashMap<>();
    private final Set<Path> usersFiles = ConcurrentHashMap.newKeySet();
    private final Map<Path, Part<?>> partsFiles = new ConcurrentSkipListMap<>();
    private volatile Path base = Path.of("").toAbsolutePath();
    private Function<Path, String> names = path -> PlainValues.path(base, path);

    /** @param fromSource ignore the bundle */
    public Workspace(Folders folders, boolean fromSource, Workers workers) {
        this(folders, fromSource ? Mode.SOURCE : Mode.BUNDLE, workers);
    }

    private Workspace(Folders folders, Mode mode, Workers workers) {
        this.folders = folders;
        this.mode = mode;
        this.workers = workers;
        this.store = new Store(fromSource() ? null : folders.bundle(), folders.cache());
    }

    /** The environment's folders, the bundle, and all processors. */
    public static Workspace standard() {
        return new Workspace(Folders.fromEnvironment(), false, Workers.standard());
    }

    /** One that has the bundle of a home folder and nothing else: no source data, clones, or files of the user's. */
    public static Workspace ofArchive(Path home, Path emptyCache, Workers workers) {
        return new Workspace(new Folders(home, emptyCache, emptyCache, emptyCache, false), Mode.ARCHIVE, workers);
    }

    /** A fresh one that calls the user's files by other names. */
    public Workspace naming(Function<Path, String> otherNames) {
        Workspace fresh = new Workspace(folders, mode, workers);
        fresh.names = otherNames;
        return fresh;
    }

    public Folders folders() {
        return folders;
    }

    boolean fromSource() {
        return mode == Mode.SOURCE;
    }

    /** Whether it has an archive's stored stages and nothing else. */
    public boolean isArchive() {
        return mode == Mode.ARCHIVE;
    }

    /** Whether this is an archive that was packed before the stage existed. There is nothing to compute it from. */
    public boolean archiveLacks(Stage stage) {
        return isArchive() && !store.isBundled(stage);
    }

    public Workers workers() {
        return workers;
    }

    public Store store() {
        return store;
    }

    /** Begins an experiment, and returns the record of what it reads. */
    Store.Trace begin(Plan plan) {
        base = plan.base();
        usersFiles.clear();
        usersFiles.addAll(plan.file().stream().toList());
        return store.startTrace();
    }

    /** What a user's file is called in provenance and in an archive. An archive's stages are found by names as they were packed. */
    public String nameOf(Path path) {
        return isArchive() ? names.apply(path) : Redaction.of(names.apply(path));
    }

    /** Names a part the same here as in an archive. */
    public String keyOf(Part<?> part) {
        return part.isReplayable() ? settingsOf(part).toString() : part.key();
    }

    /** A part with all its settings, as provenance records it. */
    public Object settingsOf(Part<?> part) {
        Object settings = PlainValues.naming(names, part);
        return isArchive() ? settings : Redaction.ofAll(settings);
    }

    /** Reads something once per run. The key must decide its type. */
    public <T> T loaded(Object key, Supplier<T> read) {
        return loaded.get(key, read);
    }

    /**
     * A file or folder of the source data. Where it is absent, the bundle's record of its checksum stands in, so the
     * bundled stages are found; where it is present but differs, they are not.
     */
    public Input source(String name) {
        Path path = folders.data().resolve(name);
        if (hasSource(name)) {
            return input(name, path);
        }
        if (!fromSource() && !Files.isDirectory(folders.bundle()) && !Files.isDirectory(folders.data())) {
            throw new InputException("There are no bundled features in " + folders.bundle()
                    + ". Set FIXTRACE_HOME to the folder of a clone or an unpacked distribution.");
        }
        String run = fromSource() ? "A run from source" : "This run needs features that are not in the bundle, so it";
        return standIn(name, run + " reads " + name + ". " + folders.remedyFor(name) + " (see docs/data.md).");
    }

    private Input standIn(String name, String absent) {
        String checksum = store.bundledChecksum(name).orElseThrow(() -> new InputException(absent));
        store.used(name, checksum);
        return new Input(checksum, () -> {
            throw new InputException(absent);
        });
    }

    /** Whether a file of the source data can be read. Downloaded data is not what the bundle was made of, so it is used only when it is asked for. */
    public boolean hasSource(String name) {
        return (fromSource() || !folders.isDownloaded())
                && Files.exists(folders.data().resolve(name));
    }

    /** The repository of that name among the clones. */
    public GitRepository clone(String name) {
        Path folder = DataFiles.clone(folders.clones(), name)
                .orElseThrow(() -> new InputException("This run has to read the history of '" + name
                        + "', but there is no clone at " + folders.clones().resolve(name)
                        + ". Run './fixtrace data get clones', or set FIXTRACE_CLONES to a folder that has it."));
        return repository(folder.toString());
    }

    /** The repository at a path or URL, opened once. The workspace closes it. */
    public GitRepository repository(String location) {
        return repositories.computeIfAbsent(location, GitRepository::open);
    }

    @Override
    public void close() {
        repositories.values().forEach(GitRepository::close);
        repositories.clear();
    }

    /** The user's files that the experiment has read so far. */
    Set<Path> usersFiles() {
        return usersFiles;
    }

    /** The files and folders that parts have been noted to {@link #reads read}, each with its reader: a plug-in's, if there is one. */
    public Map<Path, Part<?>> partsFiles() {
        return Collections.unmodifiableMap(partsFiles);
    }

    /** Notes the files that a part reads on its own. */
    public void reads(Part<?> part) {
        for (Path file : part.files()) {
            usersFiles.add(file);
            partsFiles.merge(file, part.readerOf(file), (one, other) -> one.isBuiltIn() ? other : one);
            store.used(nameOf(file), loaded(List.of("tree", file), () -> Checksums.ofTrees(List.of(file))));
        }
    }

    /** A file or folder of the user's own. An archive has only its checksum. */
    public Input input(Path path) {
        String name = nameOf(path);
        return isArchive() ? standIn(name, path + " is not among the stored inputs.") : input(name, path);
    }

    private Input input(String name, Path path) {
        List<Path> files = DataFiles.at(path);
        usersFiles.addAll(files);
        String checksum = loaded(List.of("checksum", path), () -> Checksums.of(files));
        store.used(name, checksum);
        return new Input(checksum, () -> files);
    }

    /** An input of the pipeline. Its files are asked for only when a stage has to be computed. */
    public record Input(String checksum, Supplier<List<Path>> files) {
        public Path file() {
            List<Path> all = files.get();
            if (all.size() != 1) {
                throw new InputException(
                        "Expected one file, but found a folder with " + all + ". Name the file itself.");
            }
            return all.get(0);
        }
    }
}
