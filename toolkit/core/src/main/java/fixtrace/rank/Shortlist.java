package fixtrace.rank;

import fixtrace.learn.Row;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.work.Memo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A query with the things that may answer it, such as a commit with some issues. It does not know which is right.
 *
 * @param items see {@link Pick} for choosing them from many
 */
public record Shortlist<Q, C>(Q query, List<C> items) {
    public Shortlist {
        items = List.copyOf(items);
    }

    /** A candidate for each item. They share their comparisons with each other. */
    public List<Candidate<Q, C>> candidates() {
        Memo shared = new Memo();
        return IntStream.range(0, items.size())
                .mapToObj(position -> new Candidate<>(this, position, shared))
                .toList();
    }

    /** What a view makes of each candidate. */
    public List<Optional<SparseVector>> vectors(View<Candidate<Q, C>> view) {
        return candidates().stream().map(view::vector).toList();
    }

    /** What a model with these views, by name, sees of each candidate. */
    public List<Row> rows(Map<String, ? extends View<Candidate<Q, C>>> views) {
        List<ViewColumn> columns = new ArrayList<>();
        views.forEach((name, view) -> columns.add(new ViewColumn(name, vectors(view))));
        return IntStream.range(0, items.size())
                .mapToObj(position -> new Row(columns, position))
                .toList();
    }

    /**
     * One item of a shortlist, as a view sees it.
     *
     * @param position on the shortlist, from 0
     * @param shared what is computed {@link #once}
     */
    public record Candidate<Q, C>(Shortlist<Q, C> shortlist, int position, Memo shared) {
        public Q query() {
            return shortlist.query();
        }

        public C item() {
            return shortlist.items().get(position);
        }

        /** A merit of all items of the shortlist, computed {@link #once}. */
        public Rivals rivals(String name, ToDoubleFunction<C> merit) {
            return once(name, () -> new Rivals(shortlist.items(), merit));
        }

        /** Something of the whole shortlist, computed once for all its candidates. Give each thing a name of its own. */
        public <T> T once(String name, Supplier<T> compute) {
            return shared.get(name, compute);
        }
    }
}
