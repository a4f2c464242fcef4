package fixtrace.learn.system;

import com.fasterxml.jackson.annotation.JsonTypeName;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.model.InputException;
import java.util.Arrays;
import java.util.Map;

/**
 * Fits a learner on one view of the rows that have it. A row without that view gets the mean of the model's output on
 * those rows (HERMES, section IV-D).
 */
public record MeanImputation(String view, Learner learner) implements Learner {
    @Override
    public Model fit(Rows rows) {
        Rows present = rows.only(view).subset(present(rows));
        double mean = Arrays.stream(present.inSample(learner)).average().orElseThrow();
        return new Imputing(view, present.fit(learner), mean);
    }

    @Override
    public double[] outOfFold(Rows rows) {
        int[] present = present(rows);
        double[] known = rows.only(view).subset(present).outOfFold(learner);
        double[] scores = new double[rows.size()];
        Arrays.fill(scores, ((Imputing) rows.fit(this)).mean());
        for (int i = 0; i < present.length; i++) {
            scores[present[i]] = known[i];
        }
        return scores;
    }

    private int[] present(Rows rows) {
        int[] present = rows.where(i -> rows.row(i).has(view));
        if (present.length == 0) {
            throw new InputException("None of the " + rows.size() + " training rows has the view '" + view
                    + "'. Leave it out of the system, or supply its data.");
        }
        return present;
    }

    @JsonTypeName("imputing")
    record Imputing(String view, Model model, double mean) implements Model {
        @Override
        public double score(Row row) {
            return row.has(view) ? model.score(row.only(view)) : mean;
        }

        @Override
        public Map<String, SparseVector> contributions(Row row) {
            return row.has(view) ? model.contributions(row.only(view)) : Map.of();
        }

        @Override
        public double threshold() {
            return model.threshold();
        }
    }
}
