package fixtrace.learn.system;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.google.common.collect.Lists;
import fixtrace.learn.DocumentFrequencies;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Weights;
import fixtrace.plugin.Setting;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;

/**
 * Sublinear TF-IDF, with each view's vectors scaled to a length. That would erase a view of one number, which gets a logarithmic scale instead.
 *
 * @param minProjects drops the terms that are particular to fewer projects than this, such as their class names
 * @param contrast if above 0, a term's weight is multiplied by (0.25 + |its log odds|) to this power
 */
record TfIdf(Map<String, Double> lengths, int minRows, int minProjects, double contrast) implements Preprocessed.Step {
    // Both were chosen with the detector's views, on the training part of VulCurator's split.
    /** Rows added to each class's count, so that a rare term has log odds near 0. */
    private static final double PRIOR_ROWS = 5;
    /** What a term keeps that is equally common in both classes. */
    private static final double LEAST_CONTRAST = 0.25;

    @Override
    public Optional<Preprocessed.Transform> fit(String view, Rows rows) {
        List<SparseVector> vectors = rows.vectors(view);
        DocumentFrequencies frequencies = new DocumentFrequencies(vectors);
        double length = lengths.getOrDefault(view, lengths.getOrDefault(Setting.ALL, 1.0));
        int[] terms = frequencies.terms();
        if (terms.length == 1 && frequencies.count(terms[0]) >= minRows) {
            double largest =
                    vectors.stream().mapToDouble(SparseVector::norm).max().orElseThrow();
            return Optional.of(new Measured(terms[0], length / StrictMath.log1p(largest)));
        }
        Weights idf = frequencies.idf();
        IntToDoubleFunction factor = minProjects > 1 || contrast > 0 ? contrasts(rows, vectors) : term -> 1;
        IntToDoubleFunction weight =
                term -> frequencies.count(term) < minRows ? 0 : idf.get(term) * factor.applyAsDouble(term);
        return Optional.of(new Weighted(Weights.of(terms, weight), length));
    }

    /** A project's n rows with a term count as the square root of n, so that one project's habits weigh little. */
    private IntToDoubleFunction contrasts(Rows rows, List<SparseVector> vectors) {
        Map<String, List<Integer>> byProject = new TreeMap<>();
        for (int i = 0; i < rows.size(); i++) {
            byProject
                    .computeIfAbsent(rows.example(i).project(), unused -> new ArrayList<>())
                    .add(i);
        }
        Int2IntOpenHashMap projects = new Int2IntOpenHashMap();
        Int2DoubleOpenHashMap positive = new Int2DoubleOpenHashMap();
        Int2DoubleOpenHashMap negative = new Int2DoubleOpenHashMap();
        for (List<Integer> own : byProject.values()) {
            DocumentFrequencies all = new DocumentFrequencies(Lists.transform(own, vectors::get));
            DocumentFrequencies positives = new DocumentFrequencies(
                    own.stream().filter(rows::label).map(vectors::get).toList());
            for (int term : all.terms()) {
                projects.addTo(term, 1);
                positive.addTo(term, positives.count(term) / Math.sqrt(all.count(term)));
                negative.addTo(term, (all.count(term) - positives.count(term)) / Math.sqrt(all.count(term)));
            }
        }
        double classRatio = (double) rows.positives() / (rows.size() - rows.positives());
        int needed = Math.min(minProjects, byProject.size());
        return term -> {
            double odds = (positive.get(term) / classRatio + PRIOR_ROWS) / (negative.get(term) + PRIOR_ROWS);
            double weight = StrictMath.pow(LEAST_CONTRAST + Math.abs(StrictMath.log(odds)), contrast);
            return projects.get(term) < needed ? 0 : weight;
        };
    }

    @JsonTypeName("tfidf")
    record Weighted(Weights idf, double length) implements Preprocessed.Transform {
        @Override
        public SparseVector apply(SparseVector vector) {
            return vector.map((term, count) -> idf.get(term) * Weights.sublinear(count))
                    .scaledTo(length);
        }
    }

    @JsonTypeName("measured")
    record Measured(int term, double factor) implements Preprocessed.Transform {
        @Override
        public SparseVector apply(SparseVector vector) {
            double value = vector.get(term);
            double scaled = factor * Math.signum(value) * StrictMath.log1p(Math.abs(value));
            return new SparseVector.Builder(1).add(term, scaled).build();
        }
    }
}
