package fixtrace.experiment;

/**
 * How a score was made of the tested rows, which its caption must say.
 *
 * @param resampled what its interval or test drew; {@link Unit#NOTHING} if it has neither
 */
public record Basis(Average average, int folds, int seeds, Unit resampled) {
    public static final Basis NONE = new Basis(Average.POOLED, 1, 1, Unit.NOTHING);

    /** How the folds became one value. */
    public enum Average {
        SUMMED("summed over %s folds"),
        POOLED("pooled over %s folds"),
        PLACED("ranked within each of %s folds, and pooled"),
        MEAN("measured within each of %s folds, and averaged"),
        POOLED_SUBSET("for a slice or project, pooled over the folds"),
        MEAN_BY_POSITIVES("for a slice or project, measured within each fold, and averaged by the folds' positives");

        private final String words;

        Average(String words) {
            this.words = words;
        }

        String words(String folds) {
            return words.replace("%s", folds);
        }
    }

    /** What intervals and tests take for one independent observation. */
    public enum Unit {
        NOTHING(""),
        PROJECTS("projects"),
        TWINS("groups of twins, and so hold for the tested projects alone");

        private final String words;

        Unit(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }
}
