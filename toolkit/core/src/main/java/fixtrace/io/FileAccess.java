package fixtrace.io;

import fixtrace.model.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.IOSupplier;

/** Reading and writing that fails with a cause and a remedy. The message calls the file or folder {@code what}. */
public final class FileAccess {
    public static <T> T reading(Object what, IOSupplier<T> read) {
        try {
            return read.get();
        } catch (IOException e) {
            throw new InputException("Cannot read " + what + " (" + e + "). Check the path and its permissions.", e);
        }
    }

    public static void writing(Object what, IORunnable write) {
        try {
            write.run();
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "Cannot write " + what + " (" + e + "). Check permissions and free space.", e);
        }
    }

    /** Refuses what this version of the toolkit cannot have written. */
    public static void checkFormat(Object what, int format, int newest) {
        if (format < 1) {
            throw new InputException(what + " names no format. Give a file that fixtrace wrote.");
        }
        if (format > newest) {
            throw new InputException(what + " has format " + format + ", and this version reads up to " + newest
                    + ". Use a newer fixtrace.");
        }
    }
}
