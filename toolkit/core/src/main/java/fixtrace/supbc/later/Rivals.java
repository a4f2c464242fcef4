package fixtrace.supbc.later;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import fixtrace.learn.SparseVector;
import fixtrace.model.Revision;
import fixtrace.supbc.Features;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** One fix's shortlist as a whole. What many candidates share with the fix says little about any of them. */
final class Rivals {
    final Revision fix;
    final Digest digest;
    final int written;
    final int window;

    private final List<Candidate> candidates = new ArrayList<>();
    private final Multiset<String> changes = HashMultiset.create();
    private final Supplier<Map<Likeness, Compared>> compared =
            Suppliers.memoize(() -> Maps.toMap(List.of(Likeness.values()), this::compare));

    /** @param weights the fix's terms, each weighed by how few candidates have it */
    private record Compared(SparseVector weights, double best, double second) {}

    Rivals(Revision fix, Digest digest, int written, int window) {
        this.window = window;
        this.fix = fix;
        this.digest = digest;
        this.written = written;
    }

    void add(Candidate candidate) {
        candidates.add(candidate);
    }

    void countChanges(Set<String> paths) {
        changes.addAll(paths);
    }

    List<Candidate> candidates() {
        return candidates;
    }

    /** How many commits of the window change one of the fix's files. */
    int changesOf(String path) {
        return changes.count(path);
    }

    private Compared compare(Likeness likeness) {
        SparseVector weights = digest.get(likeness.ofFix).map((term, one) -> {
            int having = 0;
            for (Candidate candidate : candidates) {
                having += (int) candidate.digest().get(likeness.ofLater).get(term);
            }
            return StrictMath.log((candidates.size() + 2.0) / (having + 1));
        });
        double best = 0;
        double second = 0;
        for (Candidate candidate : candidates) {
            double similarity = similarity(weights, candidate.digest().get(likeness.ofLater));
            second = Math.max(second, Math.min(best, similarity));
            best = Math.max(best, similarity);
        }
        return new Compared(weights, best, second);
    }

    /** The weight of the shared terms, over the geometric mean of the two sets' sizes. */
    private static double similarity(SparseVector weights, SparseVector terms) {
        return Features.ratio(weights.dot(terms), Math.sqrt((double) weights.size() * terms.size()));
    }

    double similarity(Likeness likeness, Digest later) {
        return similarity(requireNonNull(compared.get().get(likeness)).weights(), later.get(likeness.ofLater));
    }

    /** How far a similarity is above that of the best other candidate. */
    double lead(Likeness likeness, double similarity) {
        Compared all = requireNonNull(compared.get().get(likeness));
        return similarity - (similarity == all.best() ? all.second() : all.best());
    }
}
