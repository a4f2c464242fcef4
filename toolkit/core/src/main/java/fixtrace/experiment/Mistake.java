package fixtrace.experiment;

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
}
