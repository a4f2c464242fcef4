package fixtrace.work;

import com.google.common.base.Throwables;
import java.util.function.Supplier;

/** One repository did not fit in memory. What its work held is free again, so the next can be tried. */
public final class TooLargeException extends RuntimeException {
    private TooLargeException(String name) {
        super(name
                + " does not fit in memory. Give Java more, as in FIXTRACE_JAVA_OPTS=-Xmx8g, or use fewer --threads.");
    }

    /** Does work that leaves no thread running, and throws this if it runs out of memory. Libraries wrap that error in their own. */
    public static <T> T guard(String name, Supplier<T> work) {
        try {
            return work.get();
        } catch (RuntimeException | Error failure) {
            if (Throwables.getCausalChain(failure).stream().anyMatch(OutOfMemoryError.class::isInstance)) {
                throw new TooLargeException(name);
            }
            throw failure;
        }
    }
}
