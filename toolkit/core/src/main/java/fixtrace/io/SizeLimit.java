package fixtrace.io;

import com.google.common.io.ByteStreams;
import fixtrace.model.InputException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** The limits on what is held in memory at once: a file that is parsed as a whole, or one line of a file of records. */
public final class SizeLimit {
    private static final int FILE_MEGABYTES = 100;
    private static final int LINE_MEGABYTES = 50;

    private SizeLimit() {}

    /** Reads through the content without keeping it, and refuses it if it is too long. */
    public static void check(Object name, InputStream content) throws IOException {
        long most = FILE_MEGABYTES * 1_000_000L;
        if (ByteStreams.exhaust(ByteStreams.limit(content, most + 1)) > most) {
            throw new InputException(name + " holds more than " + FILE_MEGABYTES
                    + " MB, the limit for a file of its kind. Check that it is the right file, or split it.");
        }
    }

    /** Fails on a line that is too long, before a reader has gathered it in memory. */
    static InputStream perLine(InputStream content) {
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
