package fixtrace.work;

import com.google.common.base.Suppliers;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Computes each key's value once. Unlike {@code computeIfAbsent}, a computation may ask the same memo for others. */
public final class Memo {
    private final Map<Object, Supplier<?>> values = new ConcurrentHashMap<>();

    /** The key must decide the type of the value. */
    @SuppressWarnings("unchecked")
    public <V> V get(Object key, Supplier<V> compute) {
        Supplier<?> value = values.computeIfAbsent(key, unused -> Suppliers.memoize(compute::get));
        try {
            return (V) value.get();
        } catch (RuntimeException e) {
            values.remove(key, value); // the next caller may have mended the cause
            throw e;
        }
    }
}
