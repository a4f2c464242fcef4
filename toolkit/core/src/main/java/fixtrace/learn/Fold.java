package fixtrace.learn;

import fixtrace.model.InputException;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The indices of the rows to train on and of the rows to test on. */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record Fold(int[] train, int[] test) {
    /** A copy, since several systems share a fold. */
    @Override
    public int[] train() {
        return train.clone();
    }

    @Override
    public int[] test() {
        return test.clone();
    }

    /** Tests the rows below {@code size} that the predicate accepts, and trains on the others. */
    public static Fold testing(int size, IntPredicate isTest) {
        return new Fold(
                IntStream.range(0, size).filter(isTest.negate()).toArray(),
                IntStream.range(0, size).filter(isTest).toArray());
    }

    /**
     * Deals rows into folds. It keeps each group whole, and each class as even over the folds as the groups allow:
     * the largest group goes first, to the fold that has least of its classes. The seed orders groups of about the same size.
     */
    public static List<Fold> grouped(int[] groups, IntPredicate label, int count, long seed) {
        Map<Integer, double[]> shares = new LinkedHashMap<>();
        long positives = IntStream.range(0, groups.length).filter(label).count();
        for (int i = 0; i < groups.length; i++) {
            double[] share = shares.computeIfAbsent(groups[i], unused -> new double[2]);
            share[label.test(i) ? 1 : 0] += 1.0 / (double) (label.test(i) ? positives : groups.length - positives);
        }
        if (shares.size() < count) {
            throw new InputException("Cannot make " + count + " folds of " + shares.size()
                    + " groups of rows. Lower the split's 'folds', or choose another split.");
        }
        List<Map.Entry<Integer, double[]>> order = new ArrayList<>(shares.entrySet());
        Collections.shuffle(order, new Random(seed));
        order.sort(Comparator.comparingInt(group -> -Math.getExponent(group.getValue()[0] + group.getValue()[1])));
        List<double[]> filled = List.of(new double[count][2]);
        Int2IntOpenHashMap foldOf = new Int2IntOpenHashMap();
        for (Map.Entry<Integer, double[]> group : order) {
            double[] share = group.getValue();
            // The fold that has least of the group's classes, or in a tie least of all rows.
            Comparator<double[]> byClasses =
                    Comparator.comparingDouble(fold -> fold[0] * share[0] + fold[1] * share[1]);
            double[] emptiest = Collections.min(filled, byClasses.thenComparingDouble(fold -> fold[0] + fold[1]));
            emptiest[0] += share[0];
            emptiest[1] += share[1];
            foldOf.put((int) group.getKey(), filled.indexOf(emptiest));
        }
        return IntStream.range(0, count)
                .mapToObj(fold -> testing(groups.length, i -> foldOf.get(groups[i]) == fold))
                .toList();
    }
}
