package fixtrace.rank;

import fixtrace.learn.View;
import fixtrace.work.Workers;
import java.util.List;

/** A view of a candidate, which may compare it with its rivals. Each ranking task extends it with an interface and a kind of its own. */
public interface ShortlistView<Q, C> extends View<Shortlist.Candidate<Q, C>> {
    /** The same view, for these shortlists alone. Override it to do at once what is slow one by one, such as embedding. */
    default ShortlistView<Q, C> preparedFor(List<Shortlist<Q, C>> shortlists, Workers workers) {
        return this;
    }
}
