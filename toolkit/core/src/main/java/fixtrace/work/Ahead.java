package fixtrace.work;

import com.google.common.base.Suppliers;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.function.Supplier;

/** Work that is started on an idle core, before it is needed. */
public final class Ahead<T> implements Supplier<T>, AutoCloseable {
    private final Supplier<T> once;
    private final Thread thread;

    private Ahead(Supplier<T> work) {
        once = Suppliers.memoize(work::get);
        thread = new Thread(() -> {
            T unused = once.get();
        });
        thread.setUncaughtExceptionHandler((unused, failure) -> {});
        thread.setDaemon(true);
    }

    public static <T> Ahead<T> of(Supplier<T> work) {
        Ahead<T> ahead = new Ahead<>(work);
        ahead.thread.start();
        return ahead;
    }

    /** The result, once it is there. If the work failed, it is done again for whoever asks, and fails for them. */
    @Override
    public T get() {
        return once.get();
    }

    /** Waits for the work to end, so that it takes no memory from what comes next. */
    @Override
    public void close() {
        Uninterruptibles.joinUninterruptibly(thread);
    }
}
