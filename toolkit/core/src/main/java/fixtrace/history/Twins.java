package fixtrace.history;

import com.google.common.base.Ascii;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import fixtrace.io.Checksums;
import fixtrace.learn.DisjointSets;
import fixtrace.learn.DocumentFrequencies;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Weights;
import fixtrace.model.Commit;
import fixtrace.text.Message;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Finds the copies of one change among a dataset's commits, which have no graph. Commits of one project are twins if their
 * patches have a TF-IDF cosine of 0.9 or more, if they have the same message and it is not trivial, or if they were cherry-picked from one commit or from
 * each other. Twins of twins are twins: for a split, joining too many is the safe mistake. To tell a user
 * of copies it is not, so {@link Backports} asks for more.
 */
public final class Twins {
    private static final double COSINE = 0.9;
    private static final int SHORT_ID = 7;

    private Twins() {}

    /**
     * What a commit's message tells of its copies.
     *
     * @param message a hash of its gist; empty if it is trivial
     */
    public record Kinship(String message, List<String> pickedFrom) {
        public static final Kinship UNKNOWN = new Kinship("", List.of());

        public static Kinship of(Commit commit) {
            Message message = Message.of(commit.message());
            String hash = message.gist()
                    .map(gist -> Checksums.of(gist).substring(0, 12))
                    .orElse("");
            return new Kinship(hash, message.pickedFrom());
        }
    }

    /** For each commit, the position of the first of its twins. */
    public static int[] groups(
            List<String> ids, List<String> projects, List<SparseVector> patches, List<Kinship> kinships) {
        DisjointSets twins = new DisjointSets(ids.size());
        joinByPatch(twins, patches, projects);
        twins.joinEqual(i -> kinships.get(i).message().isEmpty()
                ? ""
                : projects.get(i) + " " + kinships.get(i).message());

        // Either id may be cut short, so they are compared by their starts.
        ListMultimap<String, Map.Entry<String, Integer>> named = ArrayListMultimap.create();
        for (int i = 0; i < ids.size(); i++) {
            for (String id :
                    Iterables.concat(List.of(ids.get(i)), kinships.get(i).pickedFrom())) {
                List<Map.Entry<String, Integer>> alike =
                        named.get(projects.get(i) + " " + Ascii.truncate(id, SHORT_ID, ""));
                for (Map.Entry<String, Integer> earlier : alike) {
                    if (id.startsWith(earlier.getKey()) || earlier.getKey().startsWith(id)) {
                        twins.join(i, earlier.getValue());
                    }
                }
                alike.add(Map.entry(id, i));
            }
        }
        return twins.groups();
    }

    /**
     * Not all pairs are compared. Each patch is listed under its rarest terms, until the others together are too
     * light to give the cosine on their own: a twin must then share a listed term. Since all patches order their terms
     * alike, the rarest term that two twins share is listed for both.
     */
    private static void joinByPatch(DisjointSets twins, List<SparseVector> patches, List<String> projects) {
        DocumentFrequencies frequencies = new DocumentFrequencies(patches);
        Weights idf = frequencies.idf();
        List<SparseVector> vectors = patches.stream()
                .map(patch -> idf.times(patch.map((term, count) -> Weights.sublinear(count)))
                        .scaledTo(1))
                .toList();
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
