package fixtrace.learn.split;

import com.google.common.collect.Lists;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.Folds;
import fixtrace.learn.Split;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The built-in splits. */
public final class BuiltInSplits implements PluginProvider {
    private static final Setting<Integer> FOLDS = Setting.integer("folds", 10, 2, 1000, "the number of folds");

    private static final Setting<String> TEST = Setting.text("test", "test", "the tag of the rows to test on");

    @Override
    public List<Plugin<?>> plugins() {
        return List.of(
                grouped(
                        "random",
                        "Shuffled folds with equal shares of positives, as in the HERMES paper.",
                        Example::ids),
                grouped(
                        "twins",
                        "Keeps the copies of one change, and pairs that share a commit, together.",
                        Example::twins),
                grouped("project", "Tests on projects that were never trained on.", Example::project),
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
                        part -> BuiltInSplits::withinProject),
                Plugin.of(
                        Split.KIND,
                        "whole",
                        "One fold that tests every row, for systems that are trained on other data.",
                        part -> (examples, seed) -> List.of(Fold.testing(examples.size(), row -> true))),
                Plugin.of(
                        Split.KIND,
                        "holdout",
                        "One fold: tests the rows with a tag and trains on the others.",
                        BuiltInSplits::holdout,
                        TEST));
    }

    private static Plugin<Split> grouped(String name, String description, Function<Example, ?> property) {
        return Plugin.of(Split.KIND, name, description, part -> new Grouped(property, part.get(FOLDS)), FOLDS);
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
        List<String> projects = Lists.transform(examples, Example::project);
        List<Fold> folds = new ArrayList<>();
        for (String project : new LinkedHashSet<>(projects)) {
            IntStream own = IntStream.range(0, projects.size()).filter(i -> project.equals(projects.get(i)));
            folds.add(new Fold(new int[0], own.toArray()));
        }
        return folds;
    }

    private static Split holdout(Part<Split> part) {
        return (examples, seed) -> {
            String tag = part.get(TEST);
            Fold fold =
                    Fold.testing(examples.size(), i -> examples.get(i).tags().contains(tag));
            if (fold.test().length == 0) {
                Set<String> tags = new TreeSet<>();
                examples.forEach(example -> tags.addAll(example.tags()));
                throw part.error("no row has the tag '" + tag + "'. The dataset's tags: " + tags);
            }
            return List.of(fold);
        };
    }
}
