package fixtrace.learn.system;

import com.fasterxml.jackson.annotation.JsonTypeName;
import fixtrace.learn.DocumentFrequencies;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Weights;
import fixtrace.plugin.Setting;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Drops rare and uninformative terms (HERMES, sections IV-B and V-A).
 *
 * @param minDocuments by view, the fewest training rows that a term must occur in
 * @param mostTerms of each view, keep only this many, those in most rows; 0 for no limit
 * @param tfidfFloor by view, the TF-IDF weight that a term must reach in some training row of unit length
 */
record Vocabulary(Map<String, Integer> minDocuments, Map<String, Double> tfidfFloor, int mostTerms)
        implements Preprocessed.Step {
    @Override
    public Optional<Preprocessed.Transform> fit(String view, Rows rows) {
        int fewest = minDocuments.getOrDefault(view, minDocuments.getOrDefault(Setting.ALL, 1));
        double floor = tfidfFloor.getOrDefault(view, tfidfFloor.getOrDefault(Setting.ALL, 0.0));
        if (fewest <= 1 && floor == 0 && mostTerms == 0) {
            return Optional.empty();
        }
        List<SparseVector> vectors = rows.vectors(view);
        DocumentFrequencies frequencies = new DocumentFrequencies(vectors);
        IntPredicate informative = floor == 0 ? term -> true : reaching(floor, vectors, frequencies.idf())::contains;
        int[] kept = Arrays.stream(frequencies.commonestFirst())
                .filter(term -> frequencies.count(term) >= fewest && informative.test(term))
                .limit(mostTerms == 0 ? Integer.MAX_VALUE : mostTerms)
                .toArray();
        return Optional.of(new Kept(Weights.of(kept, term -> 1)));
    }

    private static IntOpenHashSet reaching(double floor, List<SparseVector> vectors, Weights idf) {
        IntOpenHashSet terms = new IntOpenHashSet();
        for (SparseVector vector : vectors) {
            SparseVector weighted = idf.times(vector).scaledTo(1);
            IntStream.range(0, weighted.size())
                    .filter(i -> weighted.value(i) >= floor)
                    .forEach(i -> terms.add(weighted.term(i)));
        }
        return terms;
    }

    @JsonTypeName("vocabulary")
    record Kept(Weights terms) implements Preprocessed.Transform {
        @Override
        public SparseVector apply(SparseVector vector) {
            return terms.times(vector);
        }
    }
}
