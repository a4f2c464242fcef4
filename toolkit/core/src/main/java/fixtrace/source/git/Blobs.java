package fixtrace.source.git;

import com.google.common.cache.CacheBuilder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;

/**
 * Reads files as lines. It keeps the latest, since the version that one commit replaces is the version that an earlier
 * commit wrote. For one thread at a time.
 */
final class Blobs {
    static final int MAX_BYTES = 2 << 20;
    private static final long KEPT_BYTES = Math.min(
            16 << 20,
            Runtime.getRuntime().maxMemory() / 32 / Runtime.getRuntime().availableProcessors());

    /** A file's lines, or the reason why there are none. {@code bytes} is its size as stored. */
    record Blob(RawText lines, int bytes, Optional<Skip> skip) {
        static Blob skipped(Skip reason) {
            return new Blob(Lines.NONE, 0, Optional.of(reason));
        }

        private int memory() {
            return 200 + bytes + Integer.BYTES * lines.size();
        }
    }

    private final ObjectReader reader;
    private final Map<ObjectId, Blob> kept = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumWeight(KEPT_BYTES)
            .weigher((ObjectId id, Blob blob) -> blob.memory())
            .build()
            .asMap();

    Blobs(ObjectReader reader) {
        this.reader = reader;
    }

    Blob read(ObjectId id) throws IOException {
        Blob blob = kept.remove(id); // a version is seldom asked for a third time
        if (blob == null) {
            blob = load(id);
            kept.put(id, blob);
        }
        return blob;
    }

    private Blob load(ObjectId id) throws IOException {
        try {
            var loader = reader.open(id, Constants.OBJ_BLOB);
            if (loader.getSize() > MAX_BYTES) {
                return Blob.skipped(Skip.HUGE);
            }
            byte[] bytes = loader.getCachedBytes(MAX_BYTES);
            String text = new String(bytes, StandardCharsets.ISO_8859_1); // its searches use vector instructions
            // As git does: JGit's own test also takes a lone carriage return for a sign of binary data.
            if (text.substring(0, Math.min(bytes.length, 8000)).indexOf(0) >= 0) {
                return Blob.skipped(Skip.BINARY);
            }
            return new Blob(Lines.of(text, bytes), bytes.length, Optional.empty());
        } catch (MissingObjectException e) {
            return Blob.skipped(Skip.MISSING);
        }
    }
}
