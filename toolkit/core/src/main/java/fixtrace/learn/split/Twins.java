package fixtrace.learn.split;

import fixtrace.learn.SparseVector;
import fixtrace.learn.vector.DocumentFrequencies;
import fixtrace.learn.vector.Weights;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds near copies, such as backports: connected groups of patches whose TF-IDF cosine is 0.9 or more. */
public final class Twins {
    private static final double COSINE = 0.9;

    private Twins() {}

    /**
     * For each patch, the position of the first patch in its group. Only patches of one project can be twins.
     *
     * <p>Not all pairs are compared. Each patch is listed under its rarest terms, until the others together are too
     * light to give the cosine on their own: a twin must then share a listed term. Since all patches order their terms
     * alike, the rarest term that two twins share is listed for both.
     */
    public static int[] groups(List<SparseVector> patches, List<String> projects) {
        DocumentFrequencies frequencies = DocumentFrequencies.of(patches);
        Weights idf = frequencies.idf();
        List<SparseVector> vectors = patches.stream()
                .map(patch -> idf.times(patch.map((term, count) -> Weights.sublinear(count)))
                        .scaledTo(1))
                .toList();
        DisjointSets twins = new DisjointSets(vectors.size());
        Map<String, Int2ObjectMap<IntArrayList>> listed = new HashMap<>();
        int[] comparedWith = new int[vectors.size()];
        Arrays.fill(comparedWith, -1);
        for (int i = 0; i < vectors.size(); i++) {
            Int2ObjectMap<IntArrayList> byTerm =
                    listed.computeIfAbsent(projects.get(i), unused -> new Int2ObjectOpenHashMap<>());
            for (int term : rarest(vectors.get(i), frequencies)) {
                IntArrayList earlier = byTerm.computeIfAbsent(term, unused -> new IntArrayList());
                for (int k = 0; k < earlier.size(); k++) {
                    int other = earlier.getInt(k);
                    if (comparedWith[other] != i
                            && twins.first(other) != twins.first(i)
                            && vectors.get(i).dot(vectors.get(other)) >= COSINE) {
                        twins.join(i, other);
                    }
                    comparedWith[other] = i;
                }
                earlier.add(i);
            }
        }
        return twins.groups();
    }

    private static int[] rarest(SparseVector unit, DocumentFrequencies frequencies) {
        int[] terms = IntStream.range(0, unit.size()).map(unit::term).toArray();
        IntArrays.stableSort(terms, (a, b) -> frequencies.count(a) - frequencies.count(b));
        int taken = 0;
        for (double rest = 1; taken < terms.length && rest > COSINE * COSINE - 1e-4; taken++) {
            rest -= Math.pow(unit.get(terms[taken]), 2);
        }
        return Arrays.copyOf(terms, taken);
    }
}
