package fixtrace.supbc;

import fixtrace.learn.View;
import fixtrace.learn.system.Classifier;
import fixtrace.learn.system.SystemBuilder;
import fixtrace.plugin.Kind;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Setting;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A system that finds supplementary fixes. Start from one in {@link SupBcFinder}. */
public final class Finder extends SystemBuilder<Finder> {
    public static final Kind<Classifier> KIND = new Kind<>("finder");

    public static final Setting<String> TRAIN_ON = Setting.choice(
            "train-on",
            "the tested project's own pull requests, the labelled pairs of the training fold, or nothing",
            "requests",
            "labels",
            "nothing");
    public static final Setting<Integer> MAX_COMMITS = Setting.integer(
            "max-commits", 2, 2, TrainingSet.MAX_COMMITS, "the paper's N: the largest pull requests to train on");

    private Finder(Part<Classifier> part) {
        super(part);
    }

    /** The finders of the {@code systems.yaml} beside a class, in a list to add to. */
    public static List<Plugin<?>> presets(Class<?> neighbour) {
        return Classifier.presets(KIND, List.of(TRAIN_ON, MAX_COMMITS), neighbour);
    }

    public static Finder named(String name) {
        return new Finder(KIND.named(name));
    }

    @Override
    protected Finder copy(Part<Classifier> changed) {
        return new Finder(changed);
    }

    /** Adds a measurement of your own. */
    public Finder plus(String name, ToDoubleFunction<Pair> feature) {
        return plus(View.KIND.adHoc(name, PairView.measuring(feature)));
    }
}
