package fixtrace.store;

import com.google.common.base.Suppliers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;

/**
 * Keeps finished pieces of training until the run ends, so that an interrupted run resumes. A run that completes
 * removes them: the next one trains live again.
 */
public final class Checkpoints {
    private final Supplier<Path> folder;
    private final Set<Path> used = ConcurrentHashMap.newKeySet();

    public Checkpoints(Path cache) {
        this.folder = Suppliers.memoize(() -> CacheFolder.ofThisBuild(cache.resolve("checkpoints")));
    }

    public <V> V get(Stage stage, Class<V> type, Supplier<V> compute) {
        Path file = folder.get().resolve(stage.fileName() + ".gz");
        used.add(file);
        var rows = new StageRows<>(stage, Codec.listsOf(type), Map.of(), file, (unused, origin) -> {});
        return rows.get(List.of(""), missing -> List.of(List.of(compute.get())))
                .get(0)
                .get(0);
    }

    public void clear() {
        used.forEach(file -> Uncheck.apply(Files::deleteIfExists, file));
    }
}
