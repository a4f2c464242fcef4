package fixtrace.learn;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import fixtrace.model.InputException;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers the terms of the training rows from 0, view after view, as libraries of learners need. */
public final class FeatureIndex {
    /** Learners for dense data keep a value for every row and feature, or a matrix of features by features. */
    private static final int MOST_DENSE_FEATURES = 2000;

    /** With more, such a learner takes minutes. */
    private static final int ADVISED_TERMS = 200;

    private final Map<String, Int2IntOpenHashMap> indices = new LinkedHashMap<>();
    private final List<ViewTerm> terms = new ArrayList<>();

    /** A term of a view. */
    public record ViewTerm(String view, int term) {}

    @FunctionalInterface
    public interface Cell {
        void accept(int index, float value);
    }

    public FeatureIndex(Rows rows) {
        for (String view : rows.views()) {
            int[] occurring = new DocumentFrequencies(rows.vectors(view)).terms();
            Int2IntOpenHashMap index = new Int2IntOpenHashMap(occurring.length);
            index.defaultReturnValue(-1);
            for (int term : occurring) {
                index.put(term, terms.size());
                terms.add(new ViewTerm(view, term));
            }
            indices.put(view, index);
        }
    }

    /** Refuses more features than the named learner for dense data can take. */
    public static FeatureIndex dense(Rows rows, String learner) {
        FeatureIndex index = new FeatureIndex(rows);
        if (index.width() > MOST_DENSE_FEATURES) {
            int most =
                    Math.min(ADVISED_TERMS, MOST_DENSE_FEATURES / rows.views().size());
            String setting =
                    InputException.advice("'most-terms: " + most + "'.", ".with(\"most-terms\", " + most + ").");
            throw new InputException("The learner '" + learner + "' takes at most " + MOST_DENSE_FEATURES
                    + " features, but " + rows.views() + " have " + index.width()
                    + ". Use the learner svm, or give the system " + setting);
        }
        return index;
    }

    public int width() {
        return terms.size();
    }

    /** The term at each index. */
    public List<ViewTerm> terms() {
        return terms;
    }

    /** Passes the row's known terms in ascending order of index. */
    public void forEach(Row row, Cell cell) {
        indices.forEach((view, index) -> {
            SparseVector vector = row.vector(view);
            for (int i = 0; i < vector.size(); i++) {
                int at = index.get(vector.term(i));
                if (at >= 0) {
                    cell.accept(at, vector.value(i));
                }
            }
        });
    }

    /** Writes LIBSVM's format, which counts features from 1, with the labels +1 and -1. */
    public static void writeLibsvm(Rows rows, Writer out) throws IOException {
        FeatureIndex features = new FeatureIndex(rows);
        for (int i = 0; i < rows.size(); i++) {
            StringBuilder line = new StringBuilder(rows.label(i) ? "+1" : "-1");
            features.forEach(rows.row(i), (index, value) -> line.append(" " + (index + 1) + ":" + value));
            out.write(line + "\n");
        }
    }

    /** Gives the coefficients of a linear model back to their views and terms. */
    public Map<String, Weights> byView(double[] coefficients) {
        return Maps.toMap(View.inOrder(indices.keySet()), view -> {
            Int2IntOpenHashMap index = requireNonNull(indices.get(view));
            return Weights.of(index.keySet().toIntArray(), term -> coefficients[index.get(term)]);
        });
    }
}
