package fixtrace.supbc;

import fixtrace.history.FileHistories;
import fixtrace.history.History;
import fixtrace.learn.Counts;
import fixtrace.learn.View;
import fixtrace.learn.ViewKind;
import fixtrace.model.Specimens;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A view of a pair of commits. */
@FunctionalInterface
public interface PairView extends View<Pair> {
    ViewKind<PairView> PAIRS = new ViewKind<>("pairs", PairView.class);

    @Override
    default ViewKind<PairView> kind() {
        return PAIRS;
    }

    /** A view that is a single measurement. */
    static PairView measuring(ToDoubleFunction<Pair> feature) {
        return pair -> Counts.of("value", feature.applyAsDouble(pair));
    }

    @Override
    default List<Pair> specimens() {
        FileHistories files = History.of(Specimens.COMMITS).fileHistories();
        List<Pair> pairs = new ArrayList<>();
        for (int i = 1; i < Specimens.COMMITS.size(); i++) {
            pairs.add(Pair.of(Specimens.COMMITS.get(i - 1), Specimens.COMMITS.get(i), files));
        }
        return pairs;
    }
}
