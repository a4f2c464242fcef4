package fixtrace.rank;

import fixtrace.learn.Example;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * A shortlist whose right answers are known, to learn from and to measure on.
 *
 * @param example the query as splits and slices see it: it has one id, and is positive if it has a right answer
 * @param answers the ids of the right answers, on the shortlist or not; empty if none is right
 */
public record Query<Q, C>(Example example, Shortlist<Q, C> shortlist, Set<String> answers) {
    /** One with no twins and no tags, whose project is its repository. */
    public static <Q, C> Query<Q, C> of(
            String repo, String id, Instant time, Shortlist<Q, C> shortlist, Collection<String> answers) {
        int twins = List.of(repo, id).hashCode();
        Example example = new Example(repo, List.of(id), repo, !answers.isEmpty(), time, 1, twins, Set.of());
        return new Query<>(example, shortlist, Set.copyOf(answers));
    }

    /** A row for each candidate, with the query's id and then its own. It is positive if it is right. */
    public List<Example> rows(Function<C, String> idOf) {
        return shortlist.items().stream()
                .map(idOf)
                .map(id -> new Example(
                        example.repo(),
                        List.of(example.ids().get(0), id),
                        example.project(),
                        answers.contains(id),
                        example.time(),
                        1,
                        example.twins(),
                        example.tags()))
                .toList();
    }
}
