package fixtrace.scan;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import fixtrace.io.AtomicFile;
import fixtrace.io.Checksums;
import fixtrace.io.Json;
import fixtrace.io.Scratch;
import fixtrace.store.CacheFolder;
import fixtrace.store.Stage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/**
 * What scans keep for later: each repository's scores, and its finished scans. A value is one file, so processes may share the
 * cache. One whose key is not storable lasts only until this is closed.
 */
final class ScanCache implements AutoCloseable {
    private final Path lasting =
            CacheFolder.ofThisBuild(CacheFolder.fromEnvironment().resolve("scans"));
    private final Scratch scratch = new Scratch();

    Path file(Stage key) {
        return file(key, ".json.gz");
    }

    Path file(Stage key, String extension) {
        return (key.storable() ? lasting : scratch.folder()).resolve(Checksums.of(key.toString()) + extension);
    }

    void write(Stage key, Object value) {
        AtomicFile.write(file(key), out -> Json.MAPPER.writeValue(CacheFolder.compressed(out), value));
    }

    /** The part of a value at a JSON pointer, which is "" for all of it. The file is read no further than that. */
    <T> Optional<T> read(Stage key, String pointer, Class<T> type) {
        try (InputStream file = Files.newInputStream(file(key));
                InputStream json = new GZIPInputStream(file)) {
            // Looking for trailing tokens reads to the end, where gzip has its checksum.
            ObjectReader reader = Json.MAPPER.readerFor(type);
            reader = pointer.isEmpty()
                    ? reader.with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    : reader.at(pointer);
            return Optional.of(reader.readValue(json));
        } catch (IOException absentOrDamaged) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        scratch.close();
    }
}
