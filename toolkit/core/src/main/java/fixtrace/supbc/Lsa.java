package fixtrace.supbc;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import fixtrace.learn.DocumentFrequencies;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Weights;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import weka.core.matrix.EigenvalueDecomposition;
import weka.core.matrix.Matrix;

/**
 * Latent semantic analysis, which section IV-D rejects. The wrapped learner gets the cosine of the two messages in place of their
 * words. The dimensions come from the messages of the training pairs alone, and from no label.
 *
 * @param fixView the view that counts the fix's words
 * @param childView that of the child's
 */
record Lsa(String fixView, String childView, int dimensions, Learner learner) implements Learner {
    /** The decomposition takes cubic time. */
    static final int MOST_WORDS = 500;

    /** An eigenvalue or a length below this is a rounded 0, and its direction is arbitrary. */
    private static final double NEGLIGIBLE = 1e-6;

    @Override
    public Model fit(Rows rows) {
        Set<SparseVector> messages = new LinkedHashSet<>(rows.vectors(fixView));
        messages.addAll(rows.vectors(childView));
        Space space = new Space(fixView, childView, axes(List.copyOf(messages)));
        List<Row> changed = rows.all().stream().map(space::withCosine).toList();
        var columns = Maps.toMap(changed.get(0).views(), view -> Lists.transform(changed, row -> row.find(view)));
        return new Fitted(space, rows.replaced(columns).fit(learner));
    }

    /**
     * The strongest right singular vectors of the messages' TF-IDF matrix X, which are the eigenvectors of the much smaller X'X. Each
     * has the IDF multiplied in, so that it applies to plain counts.
     */
    private List<Weights> axes(List<SparseVector> messages) {
        DocumentFrequencies frequencies = new DocumentFrequencies(messages);
        int[] words = Arrays.stream(frequencies.commonestFirst())
                .limit(MOST_WORDS)
                .sorted()
                .toArray();
        if (words.length == 0) {
            return List.of();
        }
        Weights idf = Weights.of(words, frequencies.idf()::get);
        double[][] products = new double[words.length][words.length];
        for (SparseVector message : messages) {
            SparseVector weighted = idf.times(message).scaledTo(1);
            for (int i = 0; i < weighted.size(); i++) {
                double[] row = products[Arrays.binarySearch(words, weighted.term(i))];
                for (int j = 0; j < weighted.size(); j++) {
                    row[Arrays.binarySearch(words, weighted.term(j))] += (double) weighted.value(i) * weighted.value(j);
                }
            }
        }
        EigenvalueDecomposition decomposition = new Matrix(products).eig();
        double[] strengths = decomposition.getRealEigenvalues(); // the weakest first
        double[][] vectors = decomposition.getV().transpose().getArray();
        List<Weights> axes = new ArrayList<>();
        for (int k = words.length - 1; k >= 0 && axes.size() < dimensions && strengths[k] > NEGLIGIBLE; k--) {
            double[] vector = vectors[k];
            axes.add(Weights.of(words, word -> idf.get(word) * vector[Arrays.binarySearch(words, word)]));
        }
        return axes;
    }

    /** The fitted dimensions, and the views that they apply to. */
    record Space(String fixView, String childView, List<Weights> axes) {
        Row withCosine(Row row) {
            Map<String, Optional<SparseVector>> views = new LinkedHashMap<>(Maps.toMap(row.views(), row::find));
            views.remove(fixView);
            views.remove(childView);
            double cosine = cosine(row.vector(fixView), row.vector(childView));
            views.put("lsa of " + fixView, Optional.of(SparseVector.scalar(cosine)));
            return Row.of(views);
        }

        /** 0 if a message has no word that the axes know. */
        private double cosine(SparseVector fix, SparseVector child) {
            double product = 0;
            double fixSquared = 0;
            double childSquared = 0;
            for (Weights axis : axes) {
                double ofFix = axis.dot(fix);
                double ofChild = axis.dot(child);
                product += ofFix * ofChild;
                fixSquared += ofFix * ofFix;
                childSquared += ofChild * ofChild;
            }
            boolean known = Math.sqrt(Math.min(fixSquared, childSquared)) > NEGLIGIBLE;
            return known ? product / Math.sqrt(fixSquared * childSquared) : 0;
        }
    }

    @JsonTypeName("lsa")
    record Fitted(Space space, Model model) implements Model {
        @Override
        public double score(Row row) {
            return model.score(space.withCosine(row));
        }

        @Override
        public Map<String, SparseVector> contributions(Row row) {
            return model.contributions(space.withCosine(row));
        }

        @Override
        public double threshold() {
            return model.threshold();
        }
    }
}
