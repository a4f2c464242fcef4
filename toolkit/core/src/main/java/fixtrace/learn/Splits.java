package fixtrace.learn;

import fixtrace.plugin.Part;

/** Splits by name. {@code ./fixtrace list split} shows them. */
public final class Splits {
    private Splits() {}

    public static Part<Split> named(String name) {
        return Split.KIND.named(name);
    }

    /** Shuffled folds. Copies of one change land on both sides, which flatters a system. */
    public static Part<Split> random(int folds) {
        return named("random").with("folds", folds);
    }

    /** Keeps the copies of one change in one fold. It is the default. */
    public static Part<Split> byTwins(int folds) {
        return named("twins").with("folds", folds);
    }

    /** Tests on projects that were never trained on. */
    public static Part<Split> byProject(int folds) {
        return named("project").with("folds", folds);
    }

    /** Trains on the past, and tests on the period after it. */
    public static Part<Split> byTime(int folds) {
        return named("time").with("folds", folds);
    }
}
