package fixtrace.link;

import fixtrace.learn.DocumentFrequencies;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Weights;
import fixtrace.work.Workers;
import java.util.List;

/** Unit-length TF-IDF vectors of some documents, to take cosines with. */
final class Index {
    private final Weights idf;
    private final boolean sublinear;
    private final Postings postings;

    /**
     * An index of each field's counts.
     *
     * @param sublinear count a term that occurs n times as 1 + ln n
     */
    static List<Index> ofEach(List<List<SparseVector>> fields, boolean sublinear, Workers workers) {
        return workers.map("inverting", fields, counts -> new Index(counts, sublinear));
    }

    private Index(List<SparseVector> counts, boolean sublinear) {
        DocumentFrequencies frequencies = DocumentFrequencies.of(counts);
        this.idf = frequencies.idf();
        this.sublinear = sublinear;
        this.postings = new Postings(counts, frequencies, this::weigh);
    }

    /** The TF-IDF vector of some counts, with unit length. Terms that no document has are dropped. */
    SparseVector weigh(SparseVector counts) {
        return idf.times(damped(counts)).scaledTo(1);
    }

    private SparseVector damped(SparseVector counts) {
        return sublinear ? counts.map((term, count) -> count == 1 ? 1 : 1 + StrictMath.log(count)) : counts;
    }

    /** The cosine of the query with each document. */
    float[] cosines(SparseVector counts) {
        return cosines(counts, new float[postings.documents()]);
    }

    /** The cosines, in an array of the caller's. */
    float[] cosines(SparseVector counts, float[] cosines) {
        return postings.dots(weigh(counts), cosines);
    }
}
