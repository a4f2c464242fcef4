package fixtrace.learn.system;

import com.fasterxml.jackson.annotation.JsonTypeName;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Map;
import java.util.stream.IntStream;

/** Moves a learner's threshold to where F1 is highest on the inner folds of the training rows. */
public record BestThreshold(Learner learner) implements Learner {
    @Override
    public Model fit(Rows rows) {
        double[] scores = rows.outOfFold(learner);
        int[] order = IntStream.range(0, scores.length).toArray();
        IntArrays.stableSort(order, (a, b) -> Double.compare(scores[b], scores[a]));
        Model model = rows.fit(learner);
        int positives = rows.positives();
        double threshold = model.threshold();
        double best = 0;
        for (int taken = 1, found = 0; taken < order.length; taken++) {
            found += rows.label(order[taken - 1]) ? 1 : 0;
            double f1 = 2.0 * found / (taken + positives);
            if (f1 > best && scores[order[taken]] < scores[order[taken - 1]]) {
                best = f1;
                threshold = (scores[order[taken - 1]] + scores[order[taken]]) / 2;
            }
        }
        return new Thresholded(model, threshold);
    }

    @Override
    public double[] outOfFold(Rows rows) {
        return rows.outOfFold(learner);
    }

    @JsonTypeName("thresholded")
    record Thresholded(Model model, @Override double threshold) implements Model {
        @Override
        public double score(Row row) {
            return model.score(row);
        }

        @Override
        public Map<String, SparseVector> contributions(Row row) {
            return model.contributions(row);
        }
    }
}
