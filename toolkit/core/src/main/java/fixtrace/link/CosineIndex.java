package fixtrace.link;

import com.google.common.collect.Lists;
import fixtrace.learn.SparseVector;
import fixtrace.learn.vector.DocumentFrequencies;
import fixtrace.learn.vector.Weights;
import fixtrace.model.Issue;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Unit-length TF-IDF vectors of some documents, to take cosines with. */
public final class CosineIndex {
    private final Weights idf;
    private final boolean sublinear;
    private final Postings postings;

    private CosineIndex(List<SparseVector> counts, boolean sublinear) {
        DocumentFrequencies frequencies = new DocumentFrequencies(counts);
        this.idf = frequencies.idf();
        this.sublinear = sublinear;
        this.postings = new Postings(counts, frequencies, this::weigh);
    }

    /**
     * An index for each field of the issues.
     *
     * @param fields the counts of each of an issue's fields
     * @param sublinear count a term that occurs n times as 1 + ln n
     */
    public static List<CosineIndex> ofEach(
            Corpus corpus, Function<Issue, List<SparseVector>> fields, int count, boolean sublinear) {
        List<List<SparseVector>> counts = corpus.map("indexing issues", fields);
        return corpus.workers()
                .map(
                        "inverting",
                        IntStream.range(0, count).boxed().toList(),
                        field -> new CosineIndex(Lists.transform(counts, issue -> issue.get(field)), sublinear));
    }

    /** The TF-IDF vector of some counts, with unit length. Terms that no document has are dropped. */
    public SparseVector weigh(SparseVector counts) {
        return idf.times(sublinear ? counts.map((term, count) -> Weights.sublinear(count)) : counts)
                .scaledTo(1);
    }

    /** The cosine of the query with each document. */
    public float[] cosines(SparseVector counts) {
        return postings.dots(weigh(counts));
    }
}
