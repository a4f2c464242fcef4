package fixtrace.supbc;

import fixtrace.learn.Counts;
import fixtrace.learn.View;
import fixtrace.model.Specimens;
import fixtrace.plugin.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A view of a pair of commits. */
@FunctionalInterface
public interface PairView extends View<Pair> {
    /** A view that is a single measurement. */
    static PairView measuring(ToDoubleFunction<Pair> feature) {
        return pair -> Counts.of("value", feature.applyAsDouble(pair));
    }

    /** The part's view, which must be one of pairs. */
    static PairView of(Part<View<?>> part) {
        if (part.get() instanceof PairView view) {
            return view;
        }
        throw part.error("the view '" + part.name() + "' does not look at pairs of commits, so a finder cannot use it");
    }

    @Override
    default List<Pair> specimens() {
        List<Pair> pairs = new ArrayList<>();
        for (int i = 1; i < Specimens.COMMITS.size(); i++) {
            pairs.add(Pair.of(Specimens.COMMITS.get(i - 1), Specimens.COMMITS.get(i)));
        }
        return pairs;
    }
}
