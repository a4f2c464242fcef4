package fixtrace.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import fixtrace.io.AtomicFile;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZInputStream;
import org.tukaani.xz.XZOutputStream;

/**
 * The file of one stage: format version, number of rows, a 64-bit hash of each row's id, then the codec's bytes. It is
 * compressed by xz in the bundle, for size, and by gzip in the cache, for speed. Both carry a checksum.
 */
record StageFile<V>(Path file, Codec<V> codec) {
    private static final int FORMAT = 1;

    static long hash(String id) {
        return Hashing.farmHashFingerprint64().hashString(id, UTF_8).asLong();
    }

    /** Its rows; none if there is no such file. */
    Map<Long, V> read() throws IOException {
        byte[] bytes;
        try (InputStream raw = new BufferedInputStream(Files.newInputStream(file));
                InputStream plain = isXz() ? new XZInputStream(raw) : new GZIPInputStream(raw)) {
            bytes = plain.readAllBytes();
        } catch (NoSuchFileException e) {
            return new LinkedHashMap<>();
        }
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        int format = in.readInt();
        if (format != FORMAT) {
            throw new IOException("it has format " + format + ", and this version reads " + FORMAT);
        }
        long[] ids = new long[in.readInt()];
        for (int i = 0; i < ids.length; i++) {
            ids[i] = in.readLong();
        }
        List<V> values = codec.read(in);
        Map<Long, V> rows = new LinkedHashMap<>();
        for (int i = 0; i < ids.length; i++) {
            rows.put(ids[i], values.get(i));
        }
        return rows;
    }

    void write(Map<Long, V> rows) {
        AtomicFile.write(file, raw -> {
            OutputStream packed = isXz() ? new XZOutputStream(raw, new LZMA2Options()) : CacheFolder.compressed(raw);
            try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(packed))) {
                out.writeInt(FORMAT);
                out.writeInt(rows.size());
                for (long id : rows.keySet()) {
                    out.writeLong(id);
                }
                codec.write(List.copyOf(rows.values()), out);
            }
        });
    }

    private boolean isXz() {
        return file.toString().endsWith(".xz");
    }
}
