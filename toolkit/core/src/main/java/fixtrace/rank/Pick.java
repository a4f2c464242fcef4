package fixtrace.rank;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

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

    /** Of the positions below {@code size}, those with the highest scores; see {@link #top}. */
    static Pick best(int count, int size, IntToDoubleFunction score) {
        BitSet all = new BitSet();
        all.set(0, size);
        return top(count, all, score)::contains;
    }

    /** Of some positions, so many with the highest scores, best first. The earlier wins a tie, and NaN is never taken. */
    static List<Integer> top(int count, BitSet among, IntToDoubleFunction score) {
        List<Integer> positions = new ArrayList<>();
        double[] scores = new double[count];
        Arrays.fill(scores, Double.NEGATIVE_INFINITY);
        // The positions are mostly a few long runs, so they are walked run by run.
        for (int from = among.nextSetBit(0), to; from >= 0 && count > 0; from = among.nextSetBit(to)) {
            to = among.nextClearBit(from);
            for (int position = from; position < to; position++) {
                double own = score.applyAsDouble(position);
                if (own > scores[count - 1]) {
                    int at = count - 1;
                    for (; at > 0 && scores[at - 1] < own; at--) {
                        scores[at] = scores[at - 1];
                    }
                    scores[at] = own;
                    positions.add(at, position);
                    if (positions.size() > count) {
                        positions.remove(count);
                    }
                }
            }
        }
        return positions;
    }

    /** Takes what either takes. Both are asked, so what one takes also counts against the other's number. */
    default Pick or(Pick other) {
        return position -> Boolean.logicalOr(takes(position), other.takes(position));
    }

    /** The things that it takes, in their order. */
    default <C> List<C> from(List<C> things) {
        IntStream taken = IntStream.range(0, things.size()).filter(this::takes);
        return taken.mapToObj(things::get).toList();
    }
}
