package fixtrace.learn.vector;

import fixtrace.learn.SparseVector;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;

/** In how many of some vectors each term occurs. */
public final class DocumentFrequencies {
    private final Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
    private final int documents;

    private DocumentFrequencies(int documents) {
        this.documents = documents;
    }

    public static DocumentFrequencies of(List<SparseVector> vectors) {
        DocumentFrequencies frequencies = new DocumentFrequencies(vectors.size());
        for (SparseVector vector : vectors) {
            for (int i = 0; i < vector.size(); i++) {
                frequencies.counts.addTo(vector.term(i), 1);
            }
        }
        return frequencies;
    }

    public int count(int term) {
        return counts.get(term);
    }

    /** The terms that occur, in ascending order. */
    public int[] terms() {
        int[] terms = counts.keySet().toIntArray();
        Arrays.sort(terms);
        return terms;
    }

    /** The smoothed inverse document frequency of each term that occurs: ln((1 + n) / (1 + df)) + 1. */
    public Weights idf() {
        return Weights.of(terms(), term -> StrictMath.log((1.0 + documents) / (1.0 + count(term))) + 1);
    }
}
