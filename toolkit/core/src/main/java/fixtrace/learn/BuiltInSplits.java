package fixtrace.learn;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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
            return Fold.grouped(groups(examples), i -> examples.get(i).label(), count, seed);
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

    /**
     * Cuts the time up to the last positive into one period more than there are folds, each with an equal share of the
     * positives. A fold tests one period and trains on all before it. Twins stay together, in the period of the first of
     * them; a twin that is younger than the start of the test period is not trained on.
     */
    private record TimeSplit(int count) implements Split {
        @Override
        public List<Fold> folds(List<Example> examples, long seed) {
            Map<Integer, Instant> firstTwin = new HashMap<>();
            examples.forEach(example -> firstTwin.merge(example.twins(), example.time(), Comparators::min));
            Function<Example, Instant> start = example -> requireNonNull(firstTwin.get(example.twins()));
            List<Example> fixes = examples.stream().filter(Example::label).toList();
            List<Instant> positives = fixes.stream().map(start).sorted().toList();
            if (positives.size() <= count) {
                throw new InputException("A time split of " + count + " folds needs more than " + positives.size()
                        + " positives. Lower its 'folds'.");
            }

            Instant latest = Collections.max(Lists.transform(fixes, Example::time));
            List<Fold> folds = new ArrayList<>();
            for (int fold = 1; fold <= count; fold++) {
                Instant from = positives.get(positives.size() * fold / (count + 1));
                Instant until =
                        fold == count ? Instant.MAX : positives.get(positives.size() * (fold + 1) / (count + 1));
                IntArrayList train = new IntArrayList();
                IntArrayList test = new IntArrayList();
                for (int i = 0; i < examples.size(); i++) {
                    Instant time = examples.get(i).time();
                    Instant first = start.apply(examples.get(i));
                    if (time.isBefore(from)) {
                        train.add(i);
                    } else if (!first.isBefore(from) && first.isBefore(until) && !time.isAfter(latest)) {
                        test.add(i);
                    }
                }
                folds.add(new Fold(train.toIntArray(), test.toIntArray()));
            }
            return folds;
        }

        @Override
        public boolean isChronological() {
            return true;
        }

        @Override
        public int[] groups(List<Example> examples) {
            return Split.groupsBy(examples, Example::twins);
        }
    }
}
