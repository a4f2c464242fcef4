package fixtrace.experiment;

import fixtrace.io.Columns;
import java.util.Collection;

/**
 * A false positive or a false negative. Where its commit is not at hand, the three texts are empty.
 *
 * @param terms those that decided, each with its view and its weight
 * @param diff the start of the patch
 */
public record Mistake(Place place, Trial.Observation<Prediction> row, String subject, String terms, String diff) {
    public String kind() {
        return row.example().label() ? "false negative" : "false positive";
    }

    /** How far the score is on the wrong side of the threshold. */
    public double margin() {
        return Math.abs(row.result().score() - row.result().threshold());
    }

    /** All but the diffs. */
    public static Columns<Mistake> columns(Collection<Mistake> mistakes) {
        return new Columns<>("Errors", mistakes)
                .text("system", mistake -> mistake.place.name())
                .text("split", mistake -> mistake.place.split())
                .integer("seed", mistake -> mistake.row.seed())
                .text("error", Mistake::kind)
                .text("repo", mistake -> mistake.row.example().repo())
                .text(
                        "commit",
                        mistake -> String.join(" ", mistake.row.example().ids()))
                .text("subject", Mistake::subject)
                .number("score", mistake -> mistake.row.result().score())
                .number("threshold", mistake -> mistake.row.result().threshold())
                .text("terms", Mistake::terms);
    }
}
