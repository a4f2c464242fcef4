package fixtrace.rank;

/** The measures of a ranker. Each is the mean over queries of a value from 0 to 1. */
public enum RankMeasure {
    FIRST("first"),
    /** The same as {@link #FIRST}, by its name in the work on linking. */
    PRECISION_AT_1("p@1"),
    TOP_FIVE("top-five"),
    RECALL_AT_10("recall@10"),
    MRR("mrr");

    private final String label;

    RankMeasure(String label) {
        this.label = label;
    }

    /** The name in experiment files and results. */
    public String label() {
        return label;
    }

    public double of(Rank rank) {
        return switch (this) {
            case FIRST, PRECISION_AT_1 -> rank.within(1);
            case TOP_FIVE -> rank.within(5);
            case RECALL_AT_10 -> rank.within(10);
            case MRR -> rank.reciprocal();
        };
    }
}
