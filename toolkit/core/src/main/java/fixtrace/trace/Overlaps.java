package fixtrace.trace;

import com.google.common.collect.Lists;
import fixtrace.learn.SparseVector;
import fixtrace.rank.TermIndex;
import fixtrace.work.Memo;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the commits of one shortlist share with the advisory. A word or name weighs the more, the fewer of them have it. */
final class Overlaps {
    private final Search search;
    private final List<CandidateCommit> all;
    private final Map<CandidateCommit, Integer> positions = new HashMap<>();
    private final Memo once = new Memo();

    Overlaps(Search search, List<CandidateCommit> all) {
        this.search = search;
        this.all = all;
        all.forEach(commit -> positions.put(commit, positions.size()));
    }

    static Overlaps of(Measurements it) {
        return it.once("overlaps", all -> new Overlaps(it.search, all));
    }

    /** The TF-IDF cosine of some words with one part of a commit, such as its tests. */
    double cosine(
            SparseVector words, String part, Function<CandidateCommit, SparseVector> counts, CandidateCommit commit) {
        TermIndex index = once.get(part, () -> TermIndex.tfIdf(Lists.transform(all, counts::apply), true));
        float[] cosines = once.get(List.of(part, words), () -> index.cosines(words));
        return cosines[positions.getOrDefault(commit, -1)];
    }

    double source(CandidateCommit commit) {
        return cosine(search.words, "source", it -> it.patch.source(), commit);
    }

    double headings(CandidateCommit commit) {
        return cosine(search.words, "headings", it -> it.patch.headings(), commit);
    }

    double tests(CandidateCommit commit) {
        return cosine(search.words, "tests", it -> it.patch.tests(), commit);
    }

    /** Of the lines that it adds to documents, the one that is most like the advisory. */
    double bestNote(CandidateCommit commit) {
        TermIndex messages = search.index.messages;
        SparseVector wanted = once.get("weighed", () -> messages.weigh(search.words));
        return once.get(
                commit,
                () -> commit.patch.notes().stream()
                        .mapToDouble(line -> wanted.dot(messages.weigh(line)))
                        .max()
                        .orElse(0));
    }

    /** Of the advisory's words, the share that the commit has anywhere. Unlike a cosine, it does not fall with the commit's size. */
    double coverage(CandidateCommit commit) {
        return once.get("coverage", this::coverages)[positions.getOrDefault(commit, -1)];
    }

    private double[] coverages() {
        double[] coverages = new double[all.size()];
        double total = 1;
        for (int i = 0; i < search.words.size(); i++) {
            int term = search.words.term(i);
            int[] having = IntStream.range(0, all.size())
                    .filter(at -> has(all.get(at), term))
                    .toArray();
            double weight = having.length == 0 ? 0 : rarity(having.length) * search.index.messages.rarity(term);
            Arrays.stream(having).forEach(at -> coverages[at] += weight);
            total += weight;
        }
        for (int at = 0; at < coverages.length; at++) {
            coverages[at] /= total;
        }
        return coverages;
    }

    private static boolean has(CandidateCommit commit, int term) {
        PatchTerms patch = commit.patch;
        Outline outline = commit.outline();
        return Stream.of(outline.message(), outline.paths(), patch.source(), patch.headings(), patch.tests())
                .anyMatch(words -> words.get(term) > 0);
    }

    /** The weight of the advisory's names of code among those in one part of a commit. */
    double names(String part, Function<CandidateCommit, IntSet> names, CandidateCommit commit) {
        double[] weights = once.get("names in " + part, () -> {
            List<IntSet> each = all.stream().map(names).toList();
            double[] sums = new double[all.size()];
            for (int name : PatchTerms.names(String.join(" ", search.codeNames))) {
                int[] having = IntStream.range(0, all.size())
                        .filter(at -> each.get(at).contains(name))
                        .toArray();
                Arrays.stream(having).forEach(at -> sums[at] += rarity(having.length));
            }
            return sums;
        });
        return weights[positions.getOrDefault(commit, -1)];
    }

    private double rarity(int having) {
        return StrictMath.log((all.size() + 1.0) / having);
    }
}
