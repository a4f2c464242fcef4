package fixtrace.experiment;

import com.google.common.collect.Comparators;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * What a classifier said of a row.
 *
 * @param threshold that of the fold's model
 * @param reasons for a wrong prediction, the terms that pushed it furthest that way
 * @param twinTrainedOn a twin of the row was among the fold's training rows
 */
public record Prediction(
        double score, boolean predicted, double threshold, List<Reason> reasons, boolean twinTrainedOn) {
    private static final int MOST_REASONS = 8;

    /** What a term, known by its hash, added to a score. */
    public record Reason(String view, int term, float weight) {}

    public static Prediction of(Model model, Row row, boolean label, boolean twinTrainedOn) {
        boolean predicted = model.predict(row);
        List<Reason> reasons = new ArrayList<>();
        if (predicted != label) {
            model.contributions(row).forEach((view, terms) -> {
                for (int i = 0; i < terms.size(); i++) {
                    if (terms.value(i) > 0 == predicted) {
                        reasons.add(new Reason(view, terms.term(i), terms.value(i)));
                    }
                }
            });
        }
        Comparator<Reason> byWeight = Comparator.comparingDouble(reason -> Math.abs(reason.weight()));
        List<Reason> heaviest = reasons.stream().collect(Comparators.greatest(MOST_REASONS, byWeight));
        return new Prediction(model.score(row), predicted, model.threshold(), heaviest, twinTrainedOn);
    }
}
