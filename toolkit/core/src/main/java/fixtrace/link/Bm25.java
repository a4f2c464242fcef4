package fixtrace.link;

import static java.util.stream.Collectors.joining;

import fixtrace.learn.DocumentFrequencies;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Weights;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Link;
import fixtrace.text.Trailers;
import fixtrace.text.Words;
import fixtrace.work.Workers;
import java.util.List;
import java.util.function.Function;

/**
 * Okapi BM25, the usual baseline of search, with Lucene's IDF and its defaults for k1 and b. The query is the commit's
 * message and the names of its files; a document is an issue's title, body and comments.
 */
record Bm25(double k1, double b) implements Linker {
    @Override
    public List<List<Link>> rankAll(List<Commit> commits, Function<Commit, Pool> pools, Workers workers) {
        commits.stream()
                .findFirst()
                .ifPresent(commit -> index(pools.apply(commit).corpus()));
        return Linker.super.rankAll(commits, pools, workers);
    }

    @Override
    public List<Link> rank(Commit commit, Pool pool) {
        String message = Trailers.removedFrom(References.removedFrom(commit.message()));
        String files = commit.files().stream().map(FileChange::baseName).collect(joining(" "));
        SparseVector query = Words.count(message, files).hashed().map((term, count) -> 1);
        Postings index = index(pool.corpus());
        float[] scores = index.dots(query, new float[index.documents()]);
        return pool.links(position -> scores[position]);
    }

    private Postings index(Corpus corpus) {
        return corpus.derived(this, () -> {
            List<SparseVector> issues = corpus.map(
                    "indexing issues",
                    issue -> Words.count(References.removedFrom(issue.text())).hashed());
            DocumentFrequencies frequencies = DocumentFrequencies.of(issues);
            Weights idf = Weights.of(
                    frequencies.terms(),
                    term -> StrictMath.log(
                            1 + (issues.size() - frequencies.count(term) + 0.5) / (frequencies.count(term) + 0.5)));
            double meanLength =
                    issues.stream().mapToDouble(SparseVector::sum).average().orElse(1);
            return new Postings(issues, frequencies, counts -> {
                double saturation = k1 * (1 - b + b * counts.sum() / meanLength);
                return counts.map((term, count) -> idf.get(term) * count / (count + saturation));
            });
        });
    }
}
