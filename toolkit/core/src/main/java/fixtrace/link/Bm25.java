package fixtrace.link;

import static java.util.stream.Collectors.joining;

import fixtrace.learn.SparseVector;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Link;
import fixtrace.rank.TermIndex;
import fixtrace.text.Trailers;
import fixtrace.text.Words;
import java.util.List;

/**
 * Okapi BM25, the usual baseline of search, with Lucene's IDF and its defaults for k1 and b. The query is the commit's
 * message and the names of its files; a document is an issue's title, body and comments.
 */
record Bm25(double k1, double b) implements Linker {
    @Override
    public void prepare(Corpus corpus) {
        index(corpus);
    }

    @Override
    public List<Link> rank(Commit commit, Pool pool) {
        String message = Trailers.removedFrom(References.removedFrom(commit.message()));
        String files = commit.files().stream().map(FileChange::baseName).collect(joining(" "));
        SparseVector query = Words.count(message, files).hashed().map((term, count) -> 1);
        float[] scores = index(pool.corpus()).dots(query);
        return pool.links(position -> scores[position]);
    }

    private TermIndex index(Corpus corpus) {
        return corpus.derived(this, () -> build(corpus));
    }

    private TermIndex build(Corpus corpus) {
        List<SparseVector> issues = corpus.map(
                "indexing issues",
                issue -> Words.count(References.removedFrom(issue.text())).hashed());
        return TermIndex.bm25(issues, k1, b);
    }
}
