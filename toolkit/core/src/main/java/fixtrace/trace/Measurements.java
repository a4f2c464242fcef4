package fixtrace.trace;

import fixtrace.learn.Counts;
import fixtrace.rank.Rivals;
import fixtrace.rank.Shortlist.Candidate;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Collects one view's numbers for a candidate. They are rounded, so that stored features stay small. */
final class Measurements {
    private static final double STEPS = 256;

    final Search search;
    final CandidateCommit commit;
    final Counts counts = new Counts();

    private final Candidate<Search, CandidateCommit> candidate;

    Measurements(Candidate<Search, CandidateCommit> candidate) {
        this.candidate = candidate;
        this.search = candidate.query();
        this.commit = candidate.item();
    }

    void add(String name, double value) {
        counts.add(name, Math.abs(value) < 16 ? Math.rint(value * STEPS) / STEPS : Math.rint(value));
    }

    void add(String name, boolean holds) {
        add(name, holds ? 1 : 0);
    }

    /** A merit, and how far the candidate is ahead of its best rival in it. */
    void withLead(String name, ToDoubleFunction<CandidateCommit> merit) {
        Rivals rivals = candidate.rivals(name, merit);
        add(name, rivals.merit(candidate.position()));
        add(name + " lead", rivals.lead(candidate.position()));
    }

    /** The same, and the candidate's rank by it. */
    void withRank(String name, ToDoubleFunction<CandidateCommit> merit) {
        withLead(name, merit);
        add(name + " rank", candidate.rivals(name, merit).rank(candidate.position()));
    }

    /** Whether it passes a test, and how many on the shortlist do. */
    void withCount(String name, Predicate<CandidateCommit> test) {
        add(name, test.test(commit));
        long passing = once(name, all -> all.stream().filter(test).count());
        add(name + " count", (double) passing);
    }

    /** Something of the whole shortlist, computed once for all its candidates. */
    <T> T once(String name, Function<List<CandidateCommit>, T> compute) {
        return candidate.once(name, () -> compute.apply(candidate.shortlist().items()));
    }
}
