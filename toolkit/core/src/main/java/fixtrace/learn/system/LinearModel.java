package fixtrace.learn.system;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.google.common.collect.Maps;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Weights;
import java.util.Map;

/** A weighted sum of a row's terms.  */
@JsonTypeName("linear")
record LinearModel(Map<String, Weights> weights, double bias) implements Model.Margin {
    @Override
    public double score(Row row) {
        double score = bias;
        for (Map.Entry<String, Weights> view : weights.entrySet()) {
            score += view.getValue().dot(row.vector(view.getKey()));
        }
        return score;
    }

    @Override
    public Map<String, SparseVector> contributions(Row row) {
        return Maps.toMap(
                weights.keySet(), view -> requireNonNull(weights.get(view)).times(row.vector(view)));
    }
}
