package fixtrace.experiment;

/**
 * How a score was made of the tested rows, which its caption must say.
 *
 * @param resampled what its interval or test drew; {@link Unit#NOTHING} if it has neither
 */
public record Basis(Average average, int folds, int seeds, Unit resampled) {
    public static final Basis NONE = new Basis(Average.POOLED, 1, 1, Unit.NOTHING);

    /** How the folds became one value. {@code words.yaml} describes each. */
    public enum Average {
        SUMMED,
        POOLED,
        PLACED,
        MEAN,
        POOLED_SUBSET,
        MEAN_BY_POSITIVES
    }

    /** What intervals and tests take for one independent observation. */
    public enum Unit {
        NOTHING,
        PROJECTS,
        TWINS
    }
}
