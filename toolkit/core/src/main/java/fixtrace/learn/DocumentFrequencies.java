package fixtrace.learn;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;

/** In how many of some vectors each term occurs. */
public final class DocumentFrequencies {
    private final Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
    private final int documents;

    public DocumentFrequencies(List<SparseVector> vectors) {
        documents = vectors.size();
        for (SparseVector vector : vectors) {
            for (int i = 0; i < vector.size(); i++) {
                counts.addTo(vector.term(i), 1);
            }
        }
    }

    public int count(int term) {
        return counts.get(term);
    }

    /** The terms that occur, in ascending order. */
    public int[] terms() {
        return counts.keySet().intStream().sorted().toArray();
    }

    /** The same, by falling frequency. */
    public int[] commonestFirst() {
        int[] terms = terms();
        IntArrays.stableSort(terms, (a, b) -> count(b) - count(a));
        return terms;
    }

    /** The smoothed inverse document frequency of each term that occurs: ln((1 + n) / (1 + df)) + 1. */
    public Weights idf() {
        return Weights.of(terms(), term -> idf(count(term), documents));
    }

    public static double idf(int withTerm, int documents) {
        return StrictMath.log((1.0 + documents) / (1.0 + withTerm)) + 1;
    }
}
