package fixtrace.learn;

import fixtrace.plugin.Part;

/** Splits by name. {@code ./fixtrace list split} shows them. */
public final class Splits {
    private Splits() {}

    public static Part<Split> named(String name) {
        return Split.KIND.named(name);
    }

    public static Part<Split> random(int folds) {
        return named("random").with("folds", folds);
    }

    public static Part<Split> byTwins(int folds) {
        return named("twins").with("folds", folds);
    }

    public static Part<Split> byProject(int folds) {
        return named("project").with("folds", folds);
    }

    public static Part<Split> byTime(int folds) {
        return named("time").with("folds", folds);
    }
}
