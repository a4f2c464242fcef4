package fixtrace.link.learned;

import fixtrace.link.Pool;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.rank.Shortlist;
import fixtrace.work.Workers;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.floats.FloatList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * An issue on a commit's shortlist.
 *
 * @param similarities what the indexes said of how their texts match, packed to save memory
 */
@SuppressWarnings("EnumOrdinal") // as in an EnumMap, a value lies at its feature's ordinal, which is never stored
public record Match(Issue issue, FloatList similarities) {
    /** For each commit, the issues that fixed weights on text and dates put first, best first. A commit's pool goes by its position. */
    public static List<Shortlist<Commit, Match>> shortlists(
            List<Commit> commits, IntFunction<Pool> pools, Workers workers) {
        if (!commits.isEmpty()) {
            Similarities.indexes(pools.apply(0).corpus()); // while all threads are free for it
        }
        List<Integer> positions = IntStream.range(0, commits.size()).boxed().toList();
        return workers.map("shortlisting issues", positions, i -> {
            Pool pool = pools.apply(i);
            return new Similarities(commits.get(i), pool.corpus()).shortlist(pool);
        });
    }

    public String key() {
        return issue.key();
    }

    static Match of(Issue issue, Map<LinkFeature, Float> similarities) {
        float[] packed = new float[Collections.max(similarities.keySet()).ordinal() + 1];
        similarities.forEach((feature, value) -> packed[feature.ordinal()] = value);
        return new Match(issue, FloatArrayList.wrap(packed));
    }

    float similarity(LinkFeature feature) {
        return similarities.getFloat(feature.ordinal());
    }

    Match undated() {
        return new Match(
                new Issue(issue.key(), issue.title(), issue.body(), issue.comments(), null, null), similarities);
    }
}
