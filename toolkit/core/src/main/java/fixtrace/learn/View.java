package fixtrace.learn;

import fixtrace.plugin.Kind;
import fixtrace.plugin.Probed;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a commit, an issue or a pair into counts. It has no state: whatever is fitted belongs in a learner. */
@FunctionalInterface
public interface View<T> extends Probed {
    Kind<View<?>> KIND = new Kind<>("view");

    /** The item's counts, or null if this view has nothing to say about it. */
    @Nullable
    Counts of(T item);

    default Optional<SparseVector> vector(T item) {
        return Optional.ofNullable(of(item)).map(Counts::hashed);
    }

    /** The items that {@link #probe} tries the view on. */
    default List<T> specimens() {
        return List.of();
    }

    @Override
    default String probe() {
        StringBuilder output = new StringBuilder();
        for (T specimen : specimens()) {
            SparseVector vector = vector(specimen).orElse(SparseVector.EMPTY);
            for (int i = 0; i < vector.size(); i++) {
                output.append(vector.term(i) + "=" + Math.round(vector.value(i) * 10_000.0) + " ");
            }
            output.append('\n');
        }
        return output.toString();
    }
}
