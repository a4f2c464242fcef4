package fixtrace.learn;

import static java.util.stream.Collectors.toCollection;

import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** The built-in splits. */
public final class Splits implements PluginProvider {
    private static final Setting<Integer> FOLDS = Setting.integer("folds", 10, 2, 1000, "the number of folds");
    private static final Setting<String> TEST = Setting.text("test", "test", "the tag of the rows to test on");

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

    @Override
    public List<Plugin<?>> plugins() {
        return List.of(
                Plugin.of(
                        Split.KIND,
                        "random",
                        "Shuffled folds with equal shares of positives, as in the HERMES paper.",
                        part -> new Grouped(Example::ids, part.get(FOLDS)),
                        FOLDS),
                Plugin.of(
                        Split.KIND,
                        "twins",
                        "Keeps the copies of one change, and pairs that share a commit, together.",
                        part -> new Grouped(Example::twins, part.get(FOLDS)),
                        FOLDS),
                Plugin.of(
                        Split.KIND,
                        "project",
                        "Tests on projects that were never trained on.",
                        part -> new Grouped(Example::project, part.get(FOLDS)),
                        FOLDS),
                Plugin.of(
                        Split.KIND,
                        "time",
                        "Trains on the past and tests on the period after it.",
                        part -> new TimeSplit(part.get(FOLDS)),
                        FOLDS),
                Plugin.of(
                        Split.KIND,
                        "within-project",
                        "One fold per project, for systems that learn from its pull requests.",
                        part -> Splits::withinProject),
                Plugin.of(
                        Split.KIND,
                        "holdout",
                        "One fold: tests the rows with a tag and trains on the others.",
                        Splits::holdout,
                        TEST));
    }

    private record Grouped(Function<Example, ?> property, int count) implements Split {
        @Override
        public List<Fold> folds(List<Example> examples, long seed) {
            return Folds.grouped(groups(examples), i -> examples.get(i).label(), count, seed);
        }

        @Override
        public int[] groups(List<Example> examples) {
            return Split.groupsBy(examples, property);
        }
    }

    private static List<Fold> withinProject(List<Example> examples, long unusedSeed) {
        return examples.stream()
                .map(Example::project)
                .distinct()
                .map(project -> new Fold(
                        new int[0],
                        Fold.testing(
                                        examples.size(),
                                        i -> examples.get(i).project().equals(project))
                                .test()))
                .toList();
    }

    private static Split holdout(Part<Split> part) {
        return (examples, seed) -> {
            Set<String> tags = examples.stream()
                    .flatMap(example -> example.tags().stream())
                    .collect(toCollection(TreeSet::new));
            if (tags.stream().noneMatch(part.get(TEST)::equalsIgnoreCase)) {
                throw part.error("no row has the tag '" + part.get(TEST) + "'. The dataset's tags: " + tags);
            }
            return List.of(
                    Fold.testing(examples.size(), i -> examples.get(i).tags().contains(part.get(TEST))));
        };
    }
}
