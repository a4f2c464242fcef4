package fixtrace.eval;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The measures of a classifier. As in scikit-learn, precision, recall, F1 and MCC are 0 where their denominator is.
 * The measures of a ranking are NaN where a class that they need is absent.
 */
public enum Measure {
    PRECISION("precision"),
    RECALL("recall"),
    F1("f1"),
    MCC("mcc"),
    AUC("auc"),
    AVERAGE_PRECISION("ap"),
    /** The share of positives found by inspecting rows, best first, until 5% of all changed lines are read. */
    FOUND_AT_5("found-at-5"),
    FOUND_AT_20("found-at-20"),
    /** The mean of the scores, for tasks that give each row a value of their own. Like {@link #SUM}, it has no label. */
    MEAN(""),
    ROWS("n"),
    SUM(""),
    POSITIVES("positives"),
    TRUE_POSITIVES("tp"),
    FALSE_POSITIVES("fp"),
    FALSE_NEGATIVES("fn");

    private final String label;

    Measure(String label) {
        this.label = label;
    }

    public static List<String> labels() {
        Stream<String> labels = Arrays.stream(values()).map(Measure::label);
        return labels.filter(label -> !label.isEmpty()).toList();
    }

    public static Measure labelled(String label) {
        return Arrays.stream(values())
                .filter(each -> each.label.equals(label))
                .findAny()
                .orElseThrow();
    }

    /** The name in experiment files and results. */
    public String label() {
        return label;
    }

    /** Counts are summed over folds, never averaged, and get no interval. */
    public boolean isCount() {
        return compareTo(ROWS) >= 0;
    }

    /** Whether it looks at the order of scores. Two models' scores have no common order, so it is taken within a fold. */
    public boolean ranks() {
        return this == AUC || this == AVERAGE_PRECISION || this == FOUND_AT_5 || this == FOUND_AT_20;
    }

    public double of(Outcomes outcomes) {
        return of(outcomes, outcomes.unweighted());
    }

    public double of(Outcomes outcomes, int[] weights) {
        double tp = outcomes.count(true, true, weights);
        double fp = outcomes.count(false, true, weights);
        double fn = outcomes.count(true, false, weights);
        return switch (this) {
            case PRECISION -> ratio(tp, tp + fp);
            case RECALL -> ratio(tp, tp + fn);
            case F1 -> ratio(2 * tp, 2 * tp + fp + fn);
            case MCC -> {
                double tn = outcomes.count(false, false, weights);
                yield ratio(tp * tn - fp * fn, Math.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)));
            }
            case AUC -> outcomes.auc(weights);
            case AVERAGE_PRECISION -> outcomes.averagePrecision(weights);
            case FOUND_AT_5 -> outcomes.foundWithin(0.05, weights);
            case FOUND_AT_20 -> outcomes.foundWithin(0.20, weights);
            case MEAN -> outcomes.sum(weights) / ROWS.of(outcomes, weights);
            case SUM -> outcomes.sum(weights);
            case ROWS -> tp + fn + outcomes.count(false, weights);
            case POSITIVES -> tp + fn;
            case TRUE_POSITIVES -> tp;
            case FALSE_POSITIVES -> fp;
            case FALSE_NEGATIVES -> fn;
        };
    }

    private static double ratio(double numerator, double denominator) {
        return denominator == 0 ? 0 : numerator / denominator;
    }
}
