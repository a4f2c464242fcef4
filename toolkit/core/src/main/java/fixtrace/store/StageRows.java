package fixtrace.store;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import fixtrace.io.Checksums;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One stage's results, by the id of the commit, pair or issue that each belongs to. It fills up as rows are needed. */
public final class StageRows<V> {
    private final Stage stage;

    private final Map<Long, V> bundled;
    private final StageFile<V> cache;
    private final Set<Long> used = new LinkedHashSet<>();
    private final Set<Long> forThisRun = new HashSet<>();
    private final Consumer<Store.Origin> onUse;
    private @Nullable Map<Long, V> computed;

    StageRows(Stage stage, Map<Long, V> bundled, StageFile<V> cache, Consumer<Store.Origin> onUse) {
        this.stage = stage;

        this.bundled = bundled;
        this.cache = cache;
        this.onUse = onUse;
    }

    /** The results for the ids. {@code compute} is given those that are neither bundled nor cached, if any. */
    public List<V> get(List<String> ids, Function<List<String>, List<V>> compute) {
        List<String> missing = missing(ids);
        if (!missing.isEmpty()) {
            add(missing, compute.apply(missing), id -> true);
        }
        return get(ids);
    }

    /** The result of a stage that has one row. */
    V only(Supplier<V> compute) {
        return get(List.of(""), unused -> List.of(compute.get())).get(0);
    }

    /** The results for ids of which none is {@link #missing}. */
    public synchronized List<V> get(List<String> ids) {
        List<Long> hashes = ids.stream().map(StageFile::hash).toList();
        used.addAll(hashes);
        boolean fromBundle = !bundled.isEmpty() && bundled.keySet().containsAll(hashes);
        onUse.accept(fromBundle ? Store.Origin.BUNDLE : Store.Origin.SOURCE);
        return hashes.stream().map(this::row).toList();
    }

    /** The distinct ids that have no result yet. */
    public synchronized List<String> missing(List<String> ids) {
        return ids.stream().distinct().filter(id -> !has(StageFile.hash(id))).toList();
    }

    private boolean has(long hash) {
        return bundled.containsKey(hash) || computed().containsKey(hash);
    }

    /**
     * Keeps new results. If another process does so at the same moment, one's rows are later computed again.
     *
     * @param lasting accepts the ids whose results may be cached; the others are kept for this run
     */
    synchronized void add(List<String> ids, List<V> values, Predicate<String> lasting) {
        for (int i = 0; i < ids.size(); i++) {
            long hash = StageFile.hash(ids.get(i));
            computed().put(hash, values.get(i));
            if (!lasting.test(ids.get(i))) {
                forThisRun.add(hash);
            }
        }
        if (stage.storable()) {
            cache.write(Maps.filterKeys(computed(), hash -> !forThisRun.contains(hash)));
        }
    }

    private V row(long hash) {
        return requireNonNull((bundled.containsKey(hash) ? bundled : computed()).get(hash));
    }

    private Map<Long, V> computed() {
        if (computed == null) {
            try {
                computed = cache.read();
            } catch (IOException damaged) {
                computed = new LinkedHashMap<>(); // a cache holds nothing that cannot be computed again
            }
        }
        return computed;
    }

    /** Writes the rows that were asked for into a bundle, in place of those that it has or {@code beside} them. */
    synchronized Manifest.Entry bundle(Path folder, boolean beside) {
        Path file = folder.resolve(stage.fileName() + ".xz");
        StageFile<V> packed = new StageFile<>(file, cache.codec());
        Map<Long, V> rows;
        try {
            rows = beside ? packed.read() : new LinkedHashMap<>();
        } catch (IOException e) {
            throw Manifest.damaged(file, e);
        }
        rows.putAll(Maps.asMap(used, this::row));
        packed.write(rows);
        String name = file.getFileName().toString();
        long bytes = file.toFile().length();
        return new Manifest.Entry(name, stage.name(), stage.key(), rows.size(), bytes, Checksums.of(List.of(file)));
    }
}
