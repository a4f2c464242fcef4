package fixtrace.learn.system;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.google.common.collect.Maps;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.SparseVector;
import java.util.Map;

/** Turns another model's scores into probabilities. */
@JsonTypeName("sigmoid")
record Sigmoid(Model model, double slope, double intercept) implements Model {
    @Override
    public double score(Row row) {
        return of(model.score(row));
    }

    @Override
    public Map<String, SparseVector> contributions(Row row) {
        return Maps.transformValues(model.contributions(row), terms -> terms.map((term, value) -> slope * value));
    }

    double of(double score) {
        return 1 / (1 + StrictMath.exp(-(slope * score + intercept)));
    }
}
