package fixtrace.rank;

import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.work.Workers;
import java.util.List;

/** A view of a candidate, which may compare it with its rivals. Each ranking task extends it with an interface and a kind of its own. */
public interface ShortlistView<Q, C> extends View<Shortlist.Candidate<Q, C>> {
    /** The same view, for these shortlists alone. Override it to do at once what is slow one by one, such as embedding. */
    default ShortlistView<Q, C> preparedFor(List<Shortlist<Q, C>> shortlists, Workers workers) {
        return this;
    }

    /** A vector for each candidate of each shortlist in turn. */
    default ViewColumn column(String name, List<Shortlist<Q, C>> shortlists, Workers workers) {
        ShortlistView<Q, C> view = preparedFor(shortlists, workers);
        var vectors = workers.map(
                "measuring " + name,
                shortlists,
                each -> each.candidates().stream().map(view::vector).toList());
        return new ViewColumn(name, vectors.stream().flatMap(List::stream).toList());
    }
}
