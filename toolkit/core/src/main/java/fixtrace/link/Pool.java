package fixtrace.link;

import fixtrace.model.Issue;
import fixtrace.model.Link;
import fixtrace.rank.Pick;
import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The issues of a corpus that a commit may be linked to. */
public final class Pool {
    private final Corpus corpus;
    private final BitSet allowed;

    Pool(Corpus corpus, BitSet allowed) {
        this.corpus = corpus;
        this.allowed = allowed;
    }

    public Corpus corpus() {
        return corpus;
    }

    public Stream<Issue> issues() {
        return allowed.stream().mapToObj(corpus.issues()::get);
    }

    /** The issues' places in the corpus. */
    public IntStream positions() {
        return allowed.stream();
    }

    public int size() {
        return allowed.cardinality();
    }

    public boolean contains(String key) {
        return corpus.position(key) >= 0 && allowed.get(corpus.position(key));
    }

    /** A link with the score 1 to each of some issues that is in the pool. */
    public List<Link> certain(List<String> keys) {
        return keys.stream().filter(this::contains).map(key -> new Link(key, 1)).toList();
    }

    /** A new pool of those that pass a test. */
    public Pool filter(Predicate<Issue> keep) {
        BitSet kept = new BitSet();
        allowed.stream()
                .filter(position -> keep.test(corpus.issues().get(position)))
                .forEach(kept::set);
        return new Pool(corpus, kept);
    }

    /** What was known of these issues at a moment: no comments, no dates of resolution, and no issue opened later. */
    public Pool knownAt(Instant moment) {
        long[] opened = corpus.derived(
                "opened", () -> corpus.issues().stream().mapToLong(Pool::opened).toArray());
        long latest = moment.toEpochMilli();
        BitSet kept = (BitSet) allowed.clone();
        for (int position = 0; position < opened.length; position++) {
            if (opened[position] > latest) {
                kept.clear(position);
            }
        }
        return new Pool(corpus.asOpened(), kept);
    }

    /** The best {@link Linker#DEPTH} issues by a score, best first. Issues that score 0 or less are no match. */
    public List<Link> best(ToDoubleFunction<Issue> score) {
        return links(position -> score.applyAsDouble(corpus.issues().get(position)));
    }

    /** Like {@link #best}, for a score by position in the corpus. */
    public List<Link> links(IntToDoubleFunction score) {
        return top(Linker.DEPTH, score).stream()
                .map(position -> new Link(corpus.issues().get(position).key(), score.applyAsDouble(position)))
                .filter(link -> link.score() > 0)
                .toList();
    }

    /** The corpus positions of the highest scores, best first. The earlier issue wins a tie, and NaN rules one out. */
    public List<Integer> top(int count, IntToDoubleFunction score) {
        return Pick.top(count, allowed, score);
    }

    private static long opened(Issue issue) {
        return issue.created() == null ? Long.MIN_VALUE : issue.created().toEpochMilli();
    }
}
