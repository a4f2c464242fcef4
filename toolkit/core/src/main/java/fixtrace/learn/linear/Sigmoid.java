package fixtrace.learn.linear;

import com.fasterxml.jackson.annotation.JsonTypeName;
import fixtrace.learn.Model;
import fixtrace.learn.Row;

/** Turns another model's scores into probabilities. */
@JsonTypeName("sigmoid")
record Sigmoid(Model model, double slope, double intercept) implements Model {
    @Override
    public double score(Row row) {
        return of(model.score(row));
    }

    double of(double score) {
        return 1 / (1 + StrictMath.exp(-(slope * score + intercept)));
    }
}
