package fixtrace.learn;

import fixtrace.plugin.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Cuts examples into folds. */
@FunctionalInterface
public interface Split {
    Kind<Split> KIND = new Kind<>("split");

    List<Fold> folds(List<Example> examples, long seed);

    /**
     * For each example, the number of the group that must stay whole: in folds and in inner folds. Intervals and tests also keep twins together.
     * Groups count from 0. By default each row is its own.
     */
    default int[] groups(List<Example> examples) {
        return IntStream.range(0, examples.size()).toArray();
    }

    /** True if nothing may be trained on that is not older than all the test rows. */
    default boolean isChronological() {
        return false;
    }

    /** Numbers the distinct values of a property in their order of appearance. */
    static int[] groupsBy(List<Example> examples, Function<Example, ?> property) {
        Map<Object, Integer> numbers = new HashMap<>();
        return examples.stream()
                .mapToInt(example -> numbers.computeIfAbsent(property.apply(example), unused -> numbers.size()))
                .toArray();
    }
}
