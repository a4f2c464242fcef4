package fixtrace.rank;

import fixtrace.learn.DocumentFrequencies;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Weights;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.UnaryOperator;

/** An inverted index: for each term, the documents that have it and their weights for it. */
public final class TermIndex {
    private final Int2ObjectMap<TermList> lists;
    private final int documents;
    private final UnaryOperator<SparseVector> weigh;

    private record TermList(IntArrayList documents, FloatArrayList weights) {}

    private TermIndex(int documents, Int2ObjectMap<TermList> lists, UnaryOperator<SparseVector> weigh) {
        this.documents = documents;
        this.lists = lists;
        this.weigh = weigh;
    }

    /** @param weigh gives a document's weights from its counts, for the same terms */
    private TermIndex(List<SparseVector> counts, DocumentFrequencies frequencies, UnaryOperator<SparseVector> weigh) {
        this(counts.size(), new Int2ObjectOpenHashMap<>(), weigh);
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
        return new TermIndex(counts, frequencies, tfIdf(frequencies.idf(), sublinear));
    }

    private static UnaryOperator<SparseVector> tfIdf(Weights idf, boolean sublinear) {
        return own -> idf.times(sublinear ? own.map((term, n) -> Weights.sublinear(n)) : own)
                .scaledTo(1);
    }

    /** Reads a sublinear TF-IDF index that {@link #write} wrote. That is many times quicker than making it. */
    public static TermIndex read(ByteBuffer in) {
        int documents = in.getInt();
        Int2ObjectMap<TermList> lists = new Int2ObjectOpenHashMap<>();
        for (int left = in.getInt(); left > 0; left--) {
            int term = in.getInt();
            int[] having = new int[in.getInt()];
            float[] weights = new float[having.length];
            for (int i = 0; i < having.length; i++) {
                having[i] = in.getInt();
                weights[i] = in.getFloat();
            }
            lists.put(term, new TermList(IntArrayList.wrap(having), FloatArrayList.wrap(weights)));
        }
        Weights idf = Weights.of(
                lists.keySet().toIntArray(),
                term -> DocumentFrequencies.idf(lists.get(term).documents().size(), documents));
        return new TermIndex(documents, lists, tfIdf(idf, true));
    }

    public void write(DataOutput out) throws IOException {
        out.writeInt(documents);
        out.writeInt(lists.size());
        for (int term : lists.keySet()) {
            TermList list = lists.get(term);
            out.writeInt(term);
            out.writeInt(list.documents().size());
            for (int i = 0; i < list.documents().size(); i++) {
                out.writeInt(list.documents().getInt(i));
                out.writeFloat(list.weights().getFloat(i));
            }
        }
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
