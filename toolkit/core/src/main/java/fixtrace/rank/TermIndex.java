package fixtrace.rank;

import fixtrace.learn.DocumentFrequencies;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Weights;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** An inverted index: for each term, the documents that have it and their weights for it. */
public final class TermIndex {
    private final Int2ObjectMap<TermList> lists = new Int2ObjectOpenHashMap<>();
    private final int documents;
    private final UnaryOperator<SparseVector> weigh;

    private record TermList(IntArrayList documents, FloatArrayList weights) {}

    /** @param weigh gives a document's weights from its counts, for the same terms */
    private TermIndex(List<SparseVector> counts, DocumentFrequencies frequencies, UnaryOperator<SparseVector> weigh) {
        this.documents = counts.size();
        this.weigh = weigh;
        for (int term : frequencies.terms()) {
            int size = frequencies.count(term);
            lists.put(term, new TermList(new IntArrayList(size), new FloatArrayList(size)));
        }
        for (int document = 0; document < documents; document++) {
            SparseVector weights = weigh.apply(counts.get(document));
            for (int i = 0; i < weights.size(); i++) {
                TermList list = lists.get(weights.term(i));
                list.documents().add(document);
                list.weights().add(weights.value(i));
            }
        }
    }

    /**
     * An index of TF-IDF vectors with unit length. It drops a query's terms that no document has.
     *
     * @param sublinear count a term that occurs n times as 1 + ln n
     */
    public static TermIndex tfIdf(List<SparseVector> counts, boolean sublinear) {
        DocumentFrequencies frequencies = new DocumentFrequencies(counts);
        Weights idf = frequencies.idf();
        UnaryOperator<SparseVector> tf = own -> sublinear ? own.map((term, n) -> Weights.sublinear(n)) : own;
        return new TermIndex(
                counts, frequencies, own -> idf.times(tf.apply(own)).scaledTo(1));
    }

    /** Okapi BM25 with Lucene's IDF. A query's scores are the {@link #dots} of a 1 for each of its terms. */
    public static TermIndex bm25(List<SparseVector> counts, double k1, double b) {
        DocumentFrequencies frequencies = new DocumentFrequencies(counts);
        Weights idf = Weights.of(frequencies.terms(), term -> luceneIdf(frequencies.count(term), counts.size()));
        double meanLength =
                counts.stream().mapToDouble(SparseVector::sum).average().orElse(1);
        return new TermIndex(counts, frequencies, own -> {
            double saturation = k1 * (1 - b + b * own.sum() / meanLength);
            return own.map((term, count) -> idf.get(term) * count / (count + saturation));
        });
    }

    private static double luceneIdf(int withTerm, int documents) {
        return StrictMath.log(1 + (documents - withTerm + 0.5) / (withTerm + 0.5));
    }

    /** How much a term tells: the log of the documents over those that have it. */
    public double rarity(int term) {
        TermList list = lists.get(term);
        return StrictMath.log(
                (1.0 + documents) / (1.0 + (list == null ? 0 : list.documents().size())));
    }

    /** The weights of a document with these counts. */
    public SparseVector weigh(SparseVector counts) {
        return weigh.apply(counts);
    }

    /** In an index of unit vectors, the cosine of the query with each document. */
    public float[] cosines(SparseVector counts) {
        return dots(weigh(counts));
    }

    /** The dot product of the query with each document. */
    public float[] dots(SparseVector query) {
        float[] dots = new float[documents];
        for (int i = 0; i < query.size(); i++) {
            TermList list = lists.get(query.term(i));
            if (list != null) {
                add(list.documents().elements(), list.weights().elements(), query.value(i), dots);
            }
        }
        return dots;
    }

    private static void add(int[] documents, float[] weights, float factor, float[] sums) {
        for (int k = 0; k < documents.length; k++) {
            sums[documents[k]] += factor * weights[k];
        }
    }
}
