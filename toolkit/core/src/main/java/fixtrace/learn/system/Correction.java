package fixtrace.learn.system;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import fixtrace.learn.FeatureIndex;
import fixtrace.learn.FeatureIndex.ViewTerm;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Turns a first score into log odds, and adds what trees make of the context.
 *
 * @param context its views, in the order in which they become known
 * @param hidden the share of rows that are shown as they were earlier, without the last views. Old rows have all their context,
 *     and new ones are seldom labelled positive, so the trees would otherwise count it against a row that it is new.
 */
record Correction(List<String> context, double hidden, Boosting boosting) implements Learner {
    static final String FIRST = "the first score";

    private static final int NEWTON_STEPS = 8;

    /** The penalty that keeps a small project's share of positives near the common one. */
    private static final double PROJECT_PRIOR = 0.5;

    @Override
    public Model fit(Rows rows) {
        LinearModel calibration = new LogisticRegression(1).logOdds(rows.only(FIRST));
        double[] logOdds = rows.all().stream().mapToDouble(calibration::score).toArray();
        List<Integer> all = IntStream.range(0, rows.size()).boxed().toList();
        for (Collection<Integer> project :
                Multimaps.index(all, i -> rows.example(i).project()).asMap().values()) {
            shiftToItsShare(project, logOdds, rows);
        }
        Rows shown = partlyHidden(rows);
        List<ViewTerm> features = FeatureIndex.dense(shown, "in-context").terms();
        return new Fitted(calibration, features, boosting.correct(shown, features, logOdds));
    }

    /** Rows are ranked within a project. Once each has its own intercept, the trees gain nothing by telling projects apart. */
    private static void shiftToItsShare(Collection<Integer> project, double[] logOdds, Rows rows) {
        double shift = 0;
        for (int step = 0; step < NEWTON_STEPS; step++) {
            double gradient = -PROJECT_PRIOR * shift;
            double curvature = PROJECT_PRIOR;
            for (int row : project) {
                double probability = Trees.softmax(new double[] {logOdds[row] + shift})[0];
                gradient += (rows.label(row) ? 1 : 0) - probability;
                curvature += probability * (1 - probability);
            }
            shift += Math.max(-1, Math.min(1, gradient / curvature));
        }
        for (int row : project) {
            logOdds[row] += shift;
        }
    }

    private Rows partlyHidden(Rows rows) {
        Map<String, List<Optional<SparseVector>>> shown = new LinkedHashMap<>();
        context.forEach(view -> shown.put(view, new ArrayList<>(Lists.transform(rows.vectors(view), Optional::of))));
        List<List<Optional<SparseVector>>> columns = List.copyOf(shown.values());
        Random random = new Random(rows.seed());
        for (int row = 0; row < rows.size(); row++) {
            int known = random.nextDouble() < hidden ? random.nextInt(columns.size()) : columns.size();
            for (int view = known; view < columns.size(); view++) {
                columns.get(view).set(row, Optional.empty());
            }
        }
        return rows.replaced(shown);
    }

    @JsonTypeName("correction")
    record Fitted(Model calibration, List<ViewTerm> features, Trees trees) implements Model.Margin {
        @Override
        public double score(Row row) {
            return calibration.score(row) + trees.score(row, features);
        }
    }
}
