package fixtrace.rank;

import fixtrace.learn.Example;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * A shortlist whose right answers are known, to learn from and to measure on.
 *
 * @param example the query as splits and slices see it: it has one id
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

    public String id() {
        return example.ids().get(0);
    }

    /** A candidate's row, with the query's id and then its own. It is positive if it is right. */
    public Example row(String candidate) {
        List<String> ids = List.of(id(), candidate);
        boolean right = answers.contains(candidate);
        return new Example(
                example.repo(), ids, example.project(), right, example.time(), 1, example.twins(), example.tags());
    }
}
