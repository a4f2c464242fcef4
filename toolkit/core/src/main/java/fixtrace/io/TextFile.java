package fixtrace.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import com.google.common.io.ByteStreams;
import fixtrace.model.InputException;
import java.io.BufferedReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.BOMInputStream;

/** Opens users' text files: UTF-8, with or without a byte-order mark, gzipped if the name says so. */
public final class TextFile {
    // The limits on what is held in memory at once: a file that is parsed as a whole, or one line of a file of records.
    private static final int FILE_MEGABYTES = 100;
    private static final int LINE_MEGABYTES = 50;

    private TextFile() {}

    /** Parses a file within the limit of {@link #checkSize}, turning any failure to read it into an {@link InputException}. */
    public static <T> T read(Path file, IOFunction<BufferedReader, T> parser) {
        return open(file, in -> {
            try (InputStream ahead = unpacked(file)) {
                checkSize(file, ahead);
            }
            return parser.apply(reader(in));
        });
    }

    /** Like {@link #read}, for a file of any size whose lines are records. */
    public static <T> T readLines(Path file, IOFunction<BufferedReader, T> parser) {
        return open(file, in -> parser.apply(reader(perLine(in))));
    }

    /** Like {@link #read}, without limits, for the published data that the toolkit downloads. */
    public static <T> T readPublished(Path file, IOFunction<BufferedReader, T> parser) {
        return open(file, in -> parser.apply(reader(in)));
    }

    private static InputStream unpacked(Path file) throws IOException {
        InputStream raw = Files.newInputStream(file);
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz") ? new GZIPInputStream(raw, 1 << 16) : raw;
    }

    private static BufferedReader reader(InputStream in) throws IOException {
        InputStream withoutMark = BOMInputStream.builder().setInputStream(in).get();
        return new BufferedReader(new InputStreamReader(withoutMark, UTF_8.newDecoder()), 1 << 16);
    }

    private static <T> T open(Path file, IOFunction<InputStream, T> parse) {
        if (!Files.isRegularFile(file)) {
            String problem = Files.isDirectory(file) ? " is a folder, but a file is needed." : " does not exist.";
            throw new InputException(file + problem + " Check the path.");
        }
        try (InputStream in = unpacked(file)) {
            return parse.apply(in);
        } catch (IOException | UncheckedIOException e) {
            Throwable cause = Throwables.getRootCause(e);
            if (cause instanceof CharacterCodingException) {
                throw new InputException(file + " is not UTF-8 text. Save it again as UTF-8.", e);
            }
            throw new InputException("Cannot read " + file, cause, "Check that the file is whole and readable.");
        }
    }

    /** Reads through the content without keeping it, and refuses it if it is too long. */
    public static void checkSize(Object name, InputStream content) throws IOException {
        long most = FILE_MEGABYTES * 1_000_000L;
        if (ByteStreams.exhaust(ByteStreams.limit(content, most + 1)) > most) {
            throw new InputException(name + " holds more than " + FILE_MEGABYTES
                    + " MB, the limit for a file of its kind. Check that it is the right file, or split it.");
        }
    }

    /** Fails on a line that is too long, before a reader has gathered it in memory. */
    private static InputStream perLine(InputStream content) {
        return new FilterInputStream(content) {
            private long length;

            @Override
            public int read(byte[] buffer, int offset, int wanted) throws IOException {
                int count = super.read(buffer, offset, wanted);
                int tail = 0;
                while (tail < count && buffer[offset + count - 1 - tail] != '\n') {
                    tail++;
                }
                length = tail < count ? tail : length + tail;
                if (length > LINE_MEGABYTES * 1_000_000L) {
                    throw new IOException(
                            "it has a line of more than " + LINE_MEGABYTES + " MB, the limit for one record");
                }
                return count;
            }
        };
    }
}
