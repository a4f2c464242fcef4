package fixtrace.learn.system;

import fixtrace.learn.FeatureIndex;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Rows;
import fixtrace.model.InputException;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import weka.classifiers.AbstractClassifier;
import weka.classifiers.Classifier;
import weka.core.Utils;

/**
 * Any of Weka's classifiers, such as {@code trees.J48} with the options {@code -M 5}. Its score is the probability of
 * the positive class.
 */
record WekaLearner(String classifier, String options) implements Learner {
    private static final String PACKAGE = "weka.classifiers.";
    /** An experiment file must not be able to deserialise objects or write files, and these classes can. */
    private static final Pattern USES_FILES = Pattern.compile(
            "SerializedClassifier|InputMappedClassifier|FilteredClassifier|PrecomputedKernel|filters\\.|Dictionary|WordVector|pmml");

    /** Checks that Weka has the classifier and accepts the options. */
    WekaLearner {
        if (USES_FILES.matcher(classifier + " " + options).find()) {
            throw new InputException(
                    "Weka's filters, and its classifiers that load files, are not allowed in experiments. Wrap one in a plug-in learner instead.");
        }
        create(classifier, options);
    }

    private static Classifier create(String name, String options) {
        WekaData.setUp();
        try {
            return AbstractClassifier.forName(
                    name.startsWith(PACKAGE) ? name : PACKAGE + name, Utils.splitOptions(options));
        } catch (Exception e) {
            String cause =
                    String.valueOf(e.getMessage()).strip().lines().findFirst().orElse("");
            String remedy =
                    "Give a class below weka.classifiers, such as trees.J48, and options from its documentation.";
            throw new InputException(
                    "Weka cannot make '" + name + "' with the options '" + options + "': " + cause + ". " + remedy, e);
        }
    }

    @Override
    public Model fit(Rows rows) {
        rows.requireBothClasses();
        WekaData data = new WekaData(new FeatureIndex(rows));
        var fitted = create(classifier, options);
        weka(() -> {
            fitted.buildClassifier(data.instances(rows));
            return fitted;
        });
        return row -> weka(() -> fitted.distributionForInstance(data.instance(row, Utils.missingValue()))[0]);
    }

    private <T> T weka(Callable<T> work) {
        try {
            return work.call();
        } catch (Exception e) {
            String remedy = "Choose a classifier for numeric features and two classes.";
            throw new InputException("Weka's " + classifier + " failed on these views", e, remedy);
        }
    }
}
