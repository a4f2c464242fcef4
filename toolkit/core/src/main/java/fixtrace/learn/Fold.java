package fixtrace.learn;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The indices of the rows to train on and of the rows to test on. */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record Fold(int[] train, int[] test) {

    /** Tests the rows below {@code size} that the predicate accepts, and trains on the others. */
    public static Fold testing(int size, IntPredicate isTest) {
        return new Fold(
                IntStream.range(0, size).filter(isTest.negate()).toArray(),
                IntStream.range(0, size).filter(isTest).toArray());
    }
}
