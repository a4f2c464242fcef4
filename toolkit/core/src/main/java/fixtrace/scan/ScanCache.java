package fixtrace.scan;

import fixtrace.io.AtomicFile;
import fixtrace.io.Checksums;
import fixtrace.io.Gzip;
import fixtrace.io.Json;
import fixtrace.store.CacheFolder;
import fixtrace.store.Stage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Each repository's scan under one set of options, in two files: its summary, and its rows. Processes may share the folder. */
public final class ScanCache {
    private final Path folder;

    /** The latest is still at hand, which spares a scan of one repository reading it back. */
    private Scan.@Nullable Repository latest;

    /** @param options all that a scan depends on, apart from the repository and the code */
    public ScanCache(Path cache, Stage options) {
        this.folder = CacheFolder.ofThisBuild(cache.resolve("scans"))
                .resolve(Checksums.of(options.key()).substring(0, 16));
    }

    private Path summaryFile(String location) {
        return folder.resolve(Checksums.of(location) + ".json");
    }

    private Path rowsFile(String location) {
        return folder.resolve(Checksums.of(location) + ".json.gz");
    }

    /** Empty unless the repository was scanned in this very state. */
    Optional<ScanSummary> summary(String location, String state) {
        try {
            ScanSummary summary = Json.MAPPER.readValue(summaryFile(location).toFile(), ScanSummary.class);
            return summary.state().equals(state) && Files.exists(rowsFile(location))
                    ? Optional.of(summary)
                    : Optional.empty();
        } catch (IOException absentOrDamaged) {
            return Optional.empty();
        }
    }

    /** Leaves all memory to the next repository. */
    void forgetLatest() {
        latest = null;
    }

    /** The summary vouches for the rows, so it is away while they are written. */
    void save(ScanSummary summary, Scan.Repository part) {
        latest = part;
        Uncheck.apply(Files::deleteIfExists, summaryFile(part.location()));
        AtomicFile.write(rowsFile(part.location()), out -> Json.MAPPER.writeValue(Gzip.quick(out), part));
        AtomicFile.write(summaryFile(part.location()), out -> Json.MAPPER.writeValue(out, summary));
    }

    Scan.Repository part(ScanSummary summary) {
        if (latest != null && latest.location().equals(summary.location())) {
            return latest.named(summary.repo());
        }
        Path file = rowsFile(summary.location());
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            return Json.MAPPER.readValue(in, Scan.Repository.class).named(summary.repo());
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "Cannot read the saved scan " + file + " (" + e + "). Delete it, and scan again.", e);
        }
    }
}
