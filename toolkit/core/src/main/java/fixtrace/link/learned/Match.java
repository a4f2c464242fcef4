package fixtrace.link.learned;

import static java.util.Objects.requireNonNull;

import fixtrace.link.Pool;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.rank.Shortlist;
import fixtrace.work.Workers;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** An issue on a commit's shortlist, with what the indexes said of how their texts match. */
public final class Match {
    private final Issue issue;
    private final Map<LinkFeature, Float> similarities;

    Match(Issue issue, Map<LinkFeature, Float> similarities) {
        this.issue = issue;
        this.similarities = similarities;
    }

    /** For each commit, the issues that fixed weights on text and dates put first, best first. A commit's pool goes by its position. */
    public static List<Shortlist<Commit, Match>> shortlists(
            List<Commit> commits, IntFunction<Pool> pools, Workers workers) {
        if (!commits.isEmpty()) {
            FieldIndexes.of(pools.apply(0).corpus()); // while all threads are free for it
        }
        return workers.map(
                "shortlisting issues",
                IntStream.range(0, commits.size()).boxed().toList(),
                i -> {
                    Pool pool = pools.apply(i);
                    return new Similarities(commits.get(i), pool.corpus()).shortlist(pool);
                });
    }

    public Issue issue() {
        return issue;
    }

    public String key() {
        return issue.key();
    }

    float similarity(LinkFeature feature) {
        return requireNonNull(similarities.get(feature));
    }

    Match undated() {
        return new Match(
                new Issue(issue.key(), issue.title(), issue.body(), issue.comments(), null, null), similarities);
    }
}
