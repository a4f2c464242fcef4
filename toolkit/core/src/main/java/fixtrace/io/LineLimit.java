package fixtrace.io;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Fails on a line that is too long, before a reader has gathered it in memory. */
final class LineLimit extends FilterInputStream {
    private static final int MEGABYTES = 50;

    private long length;

    LineLimit(InputStream in) {
        super(in);
    }

    @Override
    public int read(byte[] buffer, int offset, int wanted) throws IOException {
        int count = super.read(buffer, offset, wanted);
        int tail = 0;
        while (tail < count && buffer[offset + count - 1 - tail] != '\n') {
            tail++;
        }
        length = tail < count ? tail : length + tail;
        if (length > MEGABYTES * 1_000_000L) {
            throw new IOException("it has a line of more than " + MEGABYTES + " MB, the limit for one record");
        }
        return count;
    }
}
