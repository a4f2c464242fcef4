package fixtrace.work;

import com.google.common.base.Suppliers;
import java.util.function.Supplier;

/** Work that is started on an idle core, before it is needed. */
public final class Ahead {
    private Ahead() {}

    /** The result, once it is there. If the work failed, it is done again for whoever asks, and fails for them. */
    public static <T> Supplier<T> of(Supplier<T> work) {
        Supplier<T> once = Suppliers.memoize(work::get);
        Thread thread = new Thread(() -> {
            T unused = once.get();
        });
        thread.setUncaughtExceptionHandler((unused, failure) -> {});
        thread.setDaemon(true);
        thread.start();
        return once;
    }
}
