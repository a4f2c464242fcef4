package fixtrace.learn;

import fixtrace.plugin.Kind;
import fixtrace.plugin.Probed;
import fixtrace.plugin.Registry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns an item into counts. It has no state: whatever is fitted belongs in a learner. Implement the interface of one
 * {@link ViewKind}, such as {@code CommitView}. Views of all kinds share one name space, since settings name them.
 */
public interface View<T> extends Probed {
    Kind<View<?>> KIND = new Kind<>("view");

    /**
     * The order in which a model takes views: the built-in ones by name, and then the others as they are given. Order settles
     * ties and rounding, so what users call their views must not decide it.
     */
    static List<String> inOrder(Collection<String> views) {
        List<String> ordered = new ArrayList<>();
        views.stream().filter(view -> Registry.isBuiltIn(KIND, view)).sorted().forEach(ordered::add);
        views.stream().filter(view -> !Registry.isBuiltIn(KIND, view)).forEach(ordered::add);
        return ordered;
    }

    ViewKind<?> kind();

    /** The item's counts, or null if this view has nothing to say about it. */
    @Nullable
    Counts of(T item);

    default Optional<SparseVector> vector(T item) {
        return Optional.ofNullable(of(item)).map(Counts::hashed);
    }

    /** Whether its terms mean something to a reader, and so can explain a score. */
    default boolean explains() {
        return true;
    }

    /** Whether it reads what came after its item. A system with {@code when: commit-time} leaves such a view out. */
    default boolean looksAhead() {
        return false;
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
