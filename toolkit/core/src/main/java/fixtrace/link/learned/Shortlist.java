package fixtrace.link.learned;

import fixtrace.link.Dates;
import fixtrace.link.Pool;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;

/** The issues that fixed weights put first for a commit, each with what the learned ranker needs to know of it. */
public record Shortlist(Commit commit, List<Candidate> candidates) {
    /** Set by hand. The shipped models were trained on lists of this length. */
    private static final int LENGTH = 40;

    /** {@code similarities} are each {@link Similarity}, and then any {@link ExtraSimilarity}. */
    public record Candidate(Issue issue, List<Float> similarities) {}

    static Shortlist of(Commit commit, Pool pool) {
        List<Issue> issues = pool.corpus().issues();
        Similarities similarities = new Similarities(commit, pool.corpus());
        IntToDoubleFunction text = similarities.textScores();
        List<Candidate> candidates = new ArrayList<>();
        for (int i :
                pool.top(LENGTH, at -> 1 + text.applyAsDouble(at) + Dates.closeness(commit.time(), issues.get(at)))) {
            candidates.add(new Candidate(issues.get(i), similarities.to(i)));
        }
        return new Shortlist(commit, candidates);
    }

    /** With one more similarity for each candidate. */
    Shortlist plus(float[] extra) {
        List<Candidate> extended = new ArrayList<>();
        for (Candidate candidate : candidates) {
            List<Float> similarities = new ArrayList<>(candidate.similarities());
            similarities.add(extra[extended.size()]);
            extended.add(new Candidate(candidate.issue(), similarities));
        }
        return new Shortlist(commit, extended);
    }

    Shortlist without(Collection<String> keys) {
        Predicate<Candidate> kept =
                candidate -> !keys.contains(candidate.issue().key());
        return new Shortlist(commit, candidates.stream().filter(kept).toList());
    }
}
