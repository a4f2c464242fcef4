package fixtrace.link;

import fixtrace.learn.SparseVector;
import fixtrace.learn.vector.DocumentFrequencies;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.List;
import java.util.function.UnaryOperator;

/** An inverted index: for each term, the documents that have it and their weights for it. */
final class Postings {
    private final Int2ObjectMap<TermList> lists = new Int2ObjectOpenHashMap<>();
    private final int documents;

    private static final class TermList {
        private final int[] documents;
        private final float[] weights;
        private int size;

        TermList(int capacity) {
            documents = new int[capacity];
            weights = new float[capacity];
        }
    }

    /** @param weigh gives a document's weights from its counts, for the same terms */
    Postings(List<SparseVector> counts, DocumentFrequencies frequencies, UnaryOperator<SparseVector> weigh) {
        documents = counts.size();
        for (int term : frequencies.terms()) {
            lists.put(term, new TermList(frequencies.count(term)));
        }
        for (int document = 0; document < documents; document++) {
            SparseVector weights = weigh.apply(counts.get(document));
            for (int i = 0; i < weights.size(); i++) {
                TermList list = lists.get(weights.term(i));
                list.documents[list.size] = document;
                list.weights[list.size++] = weights.value(i);
            }
        }
    }

    /** The dot product of the query with each document. */
    float[] dots(SparseVector query) {
        float[] dots = new float[documents];
        for (int i = 0; i < query.size(); i++) {
            TermList list = lists.get(query.term(i));
            if (list != null) {
                add(list.documents, list.weights, query.value(i), dots);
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
