package fixtrace.rank;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/**
 * One way onto a shortlist, for things that are known by their positions. A shortlist is a union of picks. A pick may count
 * what it has taken: make one for each query, and ask it about each position once, in rising order.
 */
@FunctionalInterface
public interface Pick {
    boolean takes(int position);

    /** The first so many that pass a test. The test runs when its position is asked about, so it may depend on earlier ones. */
    static Pick first(int count, IntPredicate test) {
        AtomicInteger taken = new AtomicInteger();
        return position -> test.test(position) && taken.incrementAndGet() <= count;
    }

    /** Of the positions below {@code size}, those with the highest scores; see {@link Best}. */
    static Pick best(int count, int size, IntToDoubleFunction score) {
        BitSet all = new BitSet();
        all.set(0, size);
        return new Best(count, all, score).positions()::contains;
    }

    /** Takes what either takes. Both are asked, so what one takes also counts against the other's number. */
    default Pick or(Pick other) {
        return position -> Boolean.logicalOr(takes(position), other.takes(position));
    }

    /** The things that it takes, in their order. */
    default <C> List<C> from(List<C> things) {
        List<C> taken = new ArrayList<>();
        for (int position = 0; position < things.size(); position++) {
            if (takes(position)) {
                taken.add(things.get(position));
            }
        }
        return taken;
    }
}
