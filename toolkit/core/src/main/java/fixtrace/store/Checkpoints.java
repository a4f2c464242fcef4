package fixtrace.store;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Keeps finished pieces of training until the run ends, so that an interrupted run resumes. A run that completes
 * removes them: the next one trains live again.
 */
public final class Checkpoints {
    private final Supplier<Path> folder;
    private final Set<Path> used = ConcurrentHashMap.newKeySet();

    public Checkpoints(Path cache) {
        this.folder = Suppliers.memoize(() -> BuildCache.folderIn(cache.resolve("checkpoints")));
    }

    public <V> V get(Stage stage, Codec<V> codec, Supplier<V> compute) {
        Path file = folder.get().resolve(stage.fileName() + ".gz");
        used.add(file);
        return new Results<>(stage, codec, Map.of(), file, (unused, origin) -> {})
                .get(List.of(""), missing -> List.of(compute.get()))
                .get(0);
    }

    public void clear() {
        try {
            for (Path file : used) {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
