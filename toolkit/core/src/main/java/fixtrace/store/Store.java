package fixtrace.store;

import com.google.common.base.Suppliers;
import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import fixtrace.io.AtomicFile;
import fixtrace.io.FileAccess;
import fixtrace.io.Json;
import fixtrace.model.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Finds each stage's results in the bundle or the cache, and keeps track of what a run has used. */
public final class Store {
    /** What this very code left in the cache counts as computed from source, so a report does not depend on earlier runs. */
    public enum Origin {
        BUNDLE,
        SOURCE
    }

    /** What a piece of work read: the checksum of each input, and the origin of each stage. */
    public record Trace(Map<String, String> inputs, Map<Stage, Origin> stages) {}

    private static final Comparator<Stage> BY_NAME =
            Comparator.comparing(Stage::name).thenComparing(Stage::key);

    private final @Nullable Path bundle;
    private final Manifest manifest;
    private final Supplier<Path> stages;
    private final Supplier<Path> checkpoints;
    private final Set<Path> usedCheckpoints = ConcurrentHashMap.newKeySet();
    private final Set<Stage> passedOver = ConcurrentHashMap.newKeySet();
    private final Map<Stage, StageRows<?>> opened = new LinkedHashMap<>();
    private final Map<String, String> inputs = new TreeMap<>();
    private Trace trace = new Trace(new TreeMap<>(), new TreeMap<>(BY_NAME));

    /** @param bundle null to compute everything from source */
    public Store(@Nullable Path bundle, Path cache) {
        this.bundle = bundle;
        this.manifest = bundle == null ? Manifest.EMPTY : Manifest.read(bundle);
        this.stages = Suppliers.memoize(() -> CacheFolder.ofThisBuild(cache.resolve("stages")));
        this.checkpoints = Suppliers.memoize(() -> CacheFolder.ofThisBuild(cache.resolve("checkpoints")));
    }

    /** Has a stage {@link Stage#forOneRun for one run} computed even if the bundle has it. Call it before asking for the results. */
    public void passOverBundled(Stage stage) {
        passedOver.add(stage.forOneRun());
    }

    @SuppressWarnings("unchecked") // a stage always has the same codec
    public <V> StageRows<V> results(Stage stage, Codec<V> codec) {
        StageFile<V> cache = new StageFile<>(stages.get().resolve(stage.fileName() + ".gz"), codec);
        Consumer<Origin> onUse = origin -> trace.stages().merge(stage, origin, Comparators::max);
        return (StageRows<V>)
                opened.computeIfAbsent(stage, unused -> new StageRows<>(stage, bundled(stage, codec), cache, onUse));
    }

    /** The result of a stage that yields one list. */
    public <E> List<E> list(Stage stage, Class<E> element, Supplier<List<E>> compute) {
        return results(stage, Codec.listsOf(element)).only(compute);
    }

    /** The result of a stage that yields one value. */
    public <E> E one(Stage stage, Class<E> type, Supplier<E> compute) {
        return list(stage, type, () -> List.of(compute.get())).get(0);
    }

    /** A piece of training. It is kept until the run ends, so that an interrupted run resumes. Threads may share this. */
    public <V> V checkpoint(Stage stage, Class<V> type, Supplier<V> compute) {
        Path file = checkpoints.get().resolve(stage.fileName() + ".gz");
        usedCheckpoints.add(file);
        var rows = new StageRows<>(stage, Map.of(), new StageFile<>(file, Codec.listsOf(type)), origin -> {});
        return rows.only(() -> List.of(compute.get())).get(0);
    }

    /** For a run that has completed: the next one trains live again. */
    public void clearCheckpoints() {
        usedCheckpoints.forEach(file -> Uncheck.apply(Files::deleteIfExists, file));
    }

    private <V> Map<Long, V> bundled(Stage stage, Codec<V> codec) {
        if (bundle == null || passedOver.contains(stage)) {
            return Map.of();
        }
        Path file = bundle.resolve(stage.fileName() + ".xz");
        try {
            if (!Files.exists(file) && isBundled(stage)) {
                throw new IOException("it is missing");
            }
            return new StageFile<>(file, codec).read();
        } catch (IOException e) {
            throw Manifest.damaged(file, e);
        }
    }

    public boolean isBundled(Stage stage) {
        return manifest.stages().stream().anyMatch(entry -> entry.file().equals(stage.fileName() + ".xz"));
    }

    /** The checksum that an input had when the bundle was written. */
    public Optional<String> bundledChecksum(String input) {
        return Optional.ofNullable(manifest.inputs().get(input));
    }

    /** Notes that the run depends on an input. */
    public void used(String input, String checksum) {
        inputs.put(input, checksum);
        trace.inputs().put(input, checksum);
    }

    /** The record that is being kept. */
    public Trace currentTrace() {
        return trace;
    }

    /** Starts a new record of what is read from now on. */
    public Trace startTrace() {
        trace = new Trace(new TreeMap<>(), new TreeMap<>(BY_NAME));
        return trace;
    }

    /** Writes everything that this store has been asked for as a bundle, in place of the bundle in that folder. */
    public Manifest writeBundle(Path folder) {
        List<Manifest.Entry> entries = new ArrayList<>();
        opened.values().forEach(results -> entries.add(results.bundle(folder, false)));
        for (Manifest.Entry old : Manifest.read(folder).stages()) {
            if (entries.stream().noneMatch(entry -> entry.file().equals(old.file()))) {
                Path file = folder.resolve(Path.of(old.file()).getFileName());
                FileAccess.writing(folder, () -> Files.deleteIfExists(file));
            }
        }
        return writeManifest(folder, inputs, entries);
    }

    /** The same, but the bundle keeps its other stages and rows. */
    public Manifest addToBundle(Path folder) {
        Manifest old = Manifest.read(folder);
        Maps.difference(old.inputs(), inputs).entriesDiffering().forEach((input, checksums) -> {
            // The manifest has one checksum for an input, so the stages of the former one could no longer be found.
            if (old.stages().stream().anyMatch(entry -> entry.key().contains(checksums.leftValue()))) {
                throw new InputException("The bundle in " + folder + " was made of another version of '" + input
                        + "'. Use that version, or write the whole bundle again.");
            }
        });
        Map<String, String> allInputs = new TreeMap<>(old.inputs());
        allInputs.putAll(inputs);
        Map<String, Manifest.Entry> entries = new TreeMap<>(Maps.uniqueIndex(old.stages(), Manifest.Entry::file));
        for (StageRows<?> results : opened.values()) {
            Manifest.Entry entry = results.bundle(folder, true);
            entries.put(entry.file(), entry);
        }
        return writeManifest(folder, allInputs, entries.values());
    }

    private static Manifest writeManifest(Path folder, Map<String, String> inputs, Collection<Manifest.Entry> entries) {
        var sorted = ImmutableList.sortedCopyOf(Comparator.comparing(Manifest.Entry::file), entries);
        Manifest written = new Manifest(Manifest.FORMAT, inputs, sorted);
        AtomicFile.write(folder.resolve(Manifest.FILE), Json.pretty(written));
        return written;
    }
}
