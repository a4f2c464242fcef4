package fixtrace.io;

import com.google.common.io.ByteStreams;
import fixtrace.model.InputException;
import java.io.IOException;
import java.io.InputStream;

/** The limit on files that are parsed as a whole. */
public final class SizeLimit {
    private static final int MEGABYTES = 100;

    private SizeLimit() {}

    /** Reads through the content without keeping it, and refuses it if it is too long. */
    public static void check(Object name, InputStream content) throws IOException {
        long most = MEGABYTES * 1_000_000L;
        if (ByteStreams.exhaust(ByteStreams.limit(content, most + 1)) > most) {
            throw new InputException(name + " holds more than " + MEGABYTES
                    + " MB, the limit for a file of its kind. Check that it is the right file, or split it.");
        }
    }
}
