package fixtrace.scan;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.store.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScanCacheTest {
    /** Its name makes keys that the cache has not seen. */
    @TempDir
    Path folder;

    @Test
    void onlyAStorableValueOutlivesTheScan() {
        Stage key = Stage.of("test", 1, folder);
        try (ScanCache cache = new ScanCache()) {
            cache.write(key, Map.of("state", "lasting"));
            cache.write(key.forOneRun(), Map.of("state", "passing"));
            assertThat(cache.read(key.forOneRun(), "/state", String.class)).contains("passing");
        }
        try (ScanCache cache = new ScanCache()) {
            assertThat(cache.read(key, "/state", String.class)).contains("lasting");
            assertThat(cache.read(key.forOneRun(), "/state", String.class)).isEmpty();
        }
    }

    @Test
    void aValueWithAWrongChecksumIsAbsent() throws IOException {
        Stage key = Stage.of("test", 1, folder);
        try (ScanCache cache = new ScanCache()) {
            cache.write(key, List.of(1, 2));
            assertThat(cache.read(key, "", int[].class).orElseThrow()).containsExactly(1, 2);

            byte[] bytes = Files.readAllBytes(cache.file(key));
            bytes[bytes.length - 5] ^= 1;
            Files.write(cache.file(key), bytes);
            assertThat(cache.read(key, "", int[].class)).isEmpty();
        }
    }
}
