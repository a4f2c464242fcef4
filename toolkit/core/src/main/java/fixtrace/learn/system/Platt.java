package fixtrace.learn.system;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.google.common.collect.Maps;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.ViewColumn;
import java.util.Arrays;
import java.util.Map;

/**
 * Platt scaling: turns a learner's scores into probabilities, by a sigmoid fitted to its scores on inner folds.
 *
 * <p>On raw counts a margin grows with the size of the commit, into the thousands. A few such rows on the wrong side flatten
 * the sigmoid until hardly any row reaches one half. So a second sigmoid is fitted to {@link Bounded} scores, and the one that
 * fits the inner folds better is kept.
 *
 * @param bounded false for the plain method alone, as in libsvm
 */
record Platt(Learner learner, boolean bounded) implements Learner {
    private static final LogisticRegression NEARLY_UNREGULARISED = new LogisticRegression(1e4);

    @Override
    public Model fit(Rows rows) {
        Sigmoid plain = sigmoid(rows.fit(learner), rows.outOfFold(learner), rows);
        if (!bounded) {
            return plain;
        }
        Bounded model = new Bounded(rows.fit(learner));
        Sigmoid robust = sigmoid(
                model, Arrays.stream(rows.outOfFold(learner)).map(model::of).toArray(), rows);
        return logLoss(robust, rows) < logLoss(plain, rows) ? robust : plain;
    }

    /** The scores are out of fold. The sigmoid's two parameters are not: refitting them would cost five times the fits. */
    @Override
    public double[] outOfFold(Rows rows) {
        return probabilities((Sigmoid) rows.fit(this), rows);
    }

    private static Sigmoid sigmoid(Model model, double[] outOfFold, Rows rows) {
        LinearModel line = NEARLY_UNREGULARISED.logOdds(rows.replaced(Map.of("score", ViewColumn.scalars(outOfFold))));
        return new Sigmoid(model, requireNonNull(line.weights().get("score")).dot(SparseVector.scalar(1)), line.bias());
    }

    private double[] probabilities(Sigmoid sigmoid, Rows rows) {
        return Arrays.stream(rows.outOfFold(learner))
                .map(score -> sigmoid.of(sigmoid.model() instanceof Bounded bounds ? bounds.of(score) : score))
                .toArray();
    }

    private double logLoss(Sigmoid sigmoid, Rows rows) {
        double[] probabilities = probabilities(sigmoid, rows);
        double loss = 0;
        for (int i = 0; i < probabilities.length; i++) {
            loss -= StrictMath.log(rows.label(i) ? probabilities[i] : 1 - probabilities[i]);
        }
        return loss;
    }

    /** A model's lead over its threshold, squeezed to between -1 and 1.  */
    @JsonTypeName("bounded")
    record Bounded(Model model) implements Model.Margin {
        @Override
        public double score(Row row) {
            return of(model.score(row));
        }

        @Override
        public Map<String, SparseVector> contributions(Row row) {
            return model.contributions(row);
        }

        double of(double score) {
            return StrictMath.tanh(score - model.threshold());
        }
    }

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
}
