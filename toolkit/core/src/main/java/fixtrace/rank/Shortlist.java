package fixtrace.rank;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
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
        Map<String, Rivals> compared = new ConcurrentHashMap<>();
        return IntStream.range(0, items.size())
                .mapToObj(position -> new Candidate<>(this, position, compared))
                .toList();
    }

    /** One item of a shortlist, as a view sees it. */
    public static final class Candidate<Q, C> {
        private final Shortlist<Q, C> shortlist;
        private final int position;
        private final Map<String, Rivals> compared;

        private Candidate(Shortlist<Q, C> shortlist, int position, Map<String, Rivals> compared) {
            this.shortlist = shortlist;
            this.position = position;
            this.compared = compared;
        }

        public Shortlist<Q, C> shortlist() {
            return shortlist;
        }

        public Q query() {
            return shortlist.query();
        }

        public C item() {
            return shortlist.items().get(position);
        }

        /** On the shortlist, from 0. */
        public int position() {
            return position;
        }

        /** A merit of all items of the shortlist. It is computed once under its name, so give each merit a name of its own. */
        public Rivals rivals(String name, ToDoubleFunction<C> merit) {
            return compared.computeIfAbsent(name, unused -> new Rivals(shortlist.items(), merit));
        }
    }
}
