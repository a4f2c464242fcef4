package fixtrace.link;

import com.google.common.collect.Lists;
import fixtrace.learn.DocumentFrequencies;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Weights;
import fixtrace.model.Issue;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** An inverted index: for each term, the documents that have it and their weights for it. */
public final class TermIndex {
    private final Int2ObjectMap<TermList> lists = new Int2ObjectOpenHashMap<>();
    private final int documents;
    private final UnaryOperator<SparseVector> weigh;

    private record TermList(IntArrayList documents, FloatArrayList weights) {}

    /** @param weigh gives a document's weights from its counts, for the same terms */
    TermIndex(List<SparseVector> counts, DocumentFrequencies frequencies, UnaryOperator<SparseVector> weigh) {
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
     * For each field of the issues, an index of TF-IDF vectors with unit length. It drops a query's terms that no document has.
     *
     * @param fields the counts of each of an issue's fields
     * @param sublinear count a term that occurs n times as 1 + ln n
     */
    public static List<TermIndex> tfIdf(
            Corpus corpus, Function<Issue, List<SparseVector>> fields, int count, boolean sublinear) {
        List<List<SparseVector>> all = corpus.map("indexing issues", fields);
        List<Integer> numbers = IntStream.range(0, count).boxed().toList();
        return corpus.workers().map("inverting", numbers, field -> {
            List<SparseVector> counts = Lists.transform(all, issue -> issue.get(field));
            DocumentFrequencies frequencies = new DocumentFrequencies(counts);
            Weights idf = frequencies.idf();
            UnaryOperator<SparseVector> tf = own -> sublinear ? own.map((term, n) -> Weights.sublinear(n)) : own;
            return new TermIndex(
                    counts, frequencies, own -> idf.times(tf.apply(own)).scaledTo(1));
        });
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
    float[] dots(SparseVector query) {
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
