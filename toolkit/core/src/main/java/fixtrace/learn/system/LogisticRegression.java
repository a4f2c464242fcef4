package fixtrace.learn.system;

import com.google.common.primitives.Doubles;
import fixtrace.learn.FeatureIndex;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Rows;
import weka.classifiers.functions.Logistic;
import weka.core.Instances;

/** L2-regularised logistic regression by Weka, for a few dense features. {@code c} means what it does in scikit-learn. */
record LogisticRegression(double c) implements Learner {
    @Override
    public Model fit(Rows rows) {
        return new Platt.Sigmoid(logOdds(rows), 1, 0);
    }

    LinearModel logOdds(Rows rows) {
        rows.requireBothClasses();
        FeatureIndex features = FeatureIndex.dense(rows, "logistic");
        Instances instances = new WekaData(features).instances(rows);
        var logistic = new Logistic();
        logistic.setRidge(1 / (2 * c));
        logistic.setDoNotStandardizeAttributes(true);
        logistic.setDoNotCheckCapabilities(true);
        try {
            logistic.buildClassifier(instances);
        } catch (Exception e) {
            throw new IllegalStateException("Weka's logistic regression failed: " + e.getMessage(), e);
        }
        // Weka drops constant attributes, and lists the intercept and then the coefficients of the others.
        double[][] fitted = logistic.coefficients();
        double[] coefficients = new double[features.width()];
        for (int index = 0, next = 1; index < features.width(); index++) {
            double[] values = instances.attributeToDoubleArray(index);
            if (Doubles.min(values) != Doubles.max(values)) {
                coefficients[index] = fitted[next++][0];
            }
        }
        return new LinearModel(features.byView(coefficients), fitted[0][0]);
    }
}
