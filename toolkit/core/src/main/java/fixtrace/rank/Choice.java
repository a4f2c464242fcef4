package fixtrace.rank;

import com.google.common.primitives.Doubles;
import fixtrace.learn.system.Trees;
import java.util.Collections;
import java.util.List;

/**
 * The decision to report, given the scores that {@link Listwise} gave to the candidates of one query.
 *
 * @param probabilities for each candidate, that it is the right one
 */
public record Choice(List<Double> probabilities) {
    /** An answer that is at least this probable is sure. */
    public static final double SURE = 0.8;

    /** Nothing fits if every candidate is less probable. It was chosen on the design repositories of the dataset tracing. */
    private static final double FITS = 0.1;

    public static Choice of(double[] logOdds) {
        return new Choice(Doubles.asList(Trees.softmax(logOdds)));
    }

    /** The position of the likeliest candidate, or -1 if there are none. The earlier wins a tie. */
    public int best() {
        return probabilities.isEmpty() ? -1 : probabilities.indexOf(Collections.max(probabilities));
    }

    public boolean isSure() {
        return probabilities.stream().anyMatch(probability -> probability >= SURE);
    }

    public boolean nothingFits() {
        return probabilities.stream().allMatch(probability -> probability < FITS);
    }
}
