package fixtrace.link;

import fixtrace.learn.SparseVector;
import fixtrace.learn.vector.DocumentFrequencies;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** An inverted index: for each term, the documents that have it and their weights for it. */
final class Postings {
    private final Int2ObjectMap<TermList> lists = new Int2ObjectOpenHashMap<>();
    private final int documents;

    private record TermList(IntArrayList documents, FloatArrayList weights) {}

    /** @param weigh gives a document's weights from its counts, for the same terms */
    Postings(List<SparseVector> counts, DocumentFrequencies frequencies, UnaryOperator<SparseVector> weigh) {
        documents = counts.size();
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
