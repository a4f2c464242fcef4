package fixtrace.bert;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Streams;
import com.google.common.hash.Hashing;
import fixtrace.io.AtomicFile;
import fixtrace.io.FileAccess;
import java.io.File;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** Embeddings on disk, by a hash of their text. Each batch of new ones is a file of its own, so work is resumed and shared. */
final class EmbeddingCache {
    private final Path folder;
    private final Map<Long, float[]> vectors = new ConcurrentHashMap<>();

    EmbeddingCache(Path folder) {
        this.folder = folder;
        File[] files = folder.toFile().listFiles((unused, name) -> name.endsWith(".f32"));
        for (File file : requireNonNullElse(files, new File[0])) {
            read(ByteBuffer.wrap(FileAccess.reading(file, () -> Files.readAllBytes(file.toPath()))));
        }
    }

    /** A file is the width, then a hash and that many floats for each text. One that was cut short gives what it has. */
    private void read(ByteBuffer bytes) {
        int width = bytes.remaining() < Integer.BYTES ? 0 : bytes.getInt();
        while (width > 0 && bytes.remaining() >= Long.BYTES + (long) width * Float.BYTES) {
            float[] vector = new float[width];
            long hash = bytes.getLong();
            bytes.asFloatBuffer().get(vector);
            bytes.position(bytes.position() + width * Float.BYTES);
            vectors.put(hash, vector);
        }
    }

    Optional<float[]> get(String text) {
        return Optional.ofNullable(vectors.get(hash(text)));
    }

    void put(List<String> texts, List<float[]> embeddings) {
        int width = embeddings.get(0).length;
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES + texts.size() * (Long.BYTES + width * Float.BYTES))
                .putInt(width);
        Streams.forEachPair(texts.stream(), embeddings.stream(), (text, vector) -> {
            vectors.put(hash(text), vector);
            bytes.putLong(hash(text));
            for (float value : vector) {
                bytes.putFloat(value);
            }
        });
        AtomicFile.write(folder.resolve(UUID.randomUUID() + ".f32"), out -> out.write(bytes.array()));
    }

    private static long hash(String text) {
        return Hashing.farmHashFingerprint64().hashUnencodedChars(text).asLong();
    }
}
