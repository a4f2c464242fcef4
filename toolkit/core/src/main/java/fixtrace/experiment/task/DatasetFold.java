package fixtrace.experiment.task;

import com.google.common.collect.Comparators;
import fixtrace.eval.Bootstrap;
import fixtrace.experiment.Trial;
import fixtrace.learn.DisjointSets;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.Split;
import fixtrace.plugin.Part;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One fold of a split, checked, with its rows given by their positions in the dataset.
 *
 * @param number from 1
 * @param groups for each row of the dataset, the group that inner folds keep whole
 * @param units for each row, the group that intervals and tests treat as one observation: that group and all its twins
 */
record DatasetFold(Part<Split> split, int seed, int number, Fold fold, IntArrayList groups, IntArrayList units) {
    /** The split's folds of some of the dataset's rows. */
    static List<DatasetFold> of(Part<Split> split, int seed, List<Example> examples, int[] rows) {
        List<Example> evaluated = Arrays.stream(rows).mapToObj(examples::get).toList();
        int[] own = split.get().groups(evaluated);
        DisjointSets dependent = new DisjointSets(rows.length);
        dependent.joinEqual(i -> Integer.toString(own[i]));
        dependent.joinEqual(i -> Integer.toString(evaluated.get(i).twins()));

        // Rows that are only ever trained on are grouped with their twins.
        IntArrayList groups = IntArrayList.wrap(
                examples.stream().mapToInt(example -> -1 - example.twins()).toArray());
        IntArrayList units = groups.clone();
        for (int i = 0; i < rows.length; i++) {
            groups.set(rows[i], own[i]);
            units.set(rows[i], dependent.first(i));
        }

        List<DatasetFold> placed = new ArrayList<>();
        for (Fold fold : split.get().folds(evaluated, seed)) {
            String which = "fold " + (placed.size() + 1) + " of the split '" + split.name() + "'";
            if (Arrays.stream(fold.test()).noneMatch(i -> evaluated.get(i).label())) {
                throw split.error(which + " has no positive among its " + fold.test().length
                        + " test rows. Use fewer folds, or more labelled rows.");
            }
            IntOpenHashSet trained = new IntOpenHashSet(
                    Arrays.stream(fold.train()).map(i -> own[i]).toArray());
            if (Arrays.stream(fold.test()).anyMatch(i -> trained.contains(own[i]))) {
                throw split.error(which + " tests a row or group that it also trains on. Correct the split.");
            }
            Fold inDataset = new Fold(
                    Arrays.stream(fold.train()).map(i -> rows[i]).toArray(),
                    Arrays.stream(fold.test()).map(i -> rows[i]).toArray());
            placed.add(new DatasetFold(split, seed, placed.size() + 1, inDataset, groups, units));
        }
        return placed;
    }

    /**
     * Whether the folds of a split speak of projects in general: most tested rows are in projects that their fold does not train
     * on. A test on the future does too, since each project drifts its own way, if it has enough of them for an interval.
     */
    static boolean speakOfProjects(List<DatasetFold> folds, List<Example> examples) {
        Part<Split> split = folds.get(0).split();
        if (split.isBuiltIn() && split.name().equals("within-project")) {
            return false; // its folds have no training rows, but finders learn from the tested project's pull requests
        }
        Set<String> projects = new HashSet<>();
        int rows = 0;
        int unseen = 0;
        for (DatasetFold placed : folds) {
            Set<String> trained = new HashSet<>();
            Arrays.stream(placed.fold().train())
                    .forEach(row -> trained.add(examples.get(row).project()));
            for (int row : placed.fold().test()) {
                projects.add(examples.get(row).project());
                unseen += trained.contains(examples.get(row).project()) ? 0 : 1;
                rows++;
            }
        }
        return 2 * unseen > rows || (split.get().isChronological() && projects.size() >= Bootstrap.FEWEST_GROUPS);
    }

    /**
     * Of the rows that a dataset offers for training, those that may be used. A dataset may add rows to the fold's own, such
     * as pull requests. The split has not seen those, so they must be no twins of a tested row, nor come from its future.
     */
    int[] allowed(int[] offered, List<Example> examples) {
        IntOpenHashSet chosenBySplit = new IntOpenHashSet(fold.train());
        IntOpenHashSet testedTwins = new IntOpenHashSet();
        Instant end = Instant.MAX;
        for (int row : fold.test()) {
            testedTwins.add(examples.get(row).twins());
            if (split.get().isChronological()) {
                end = Comparators.min(end, examples.get(row).time());
            }
        }
        IntArrayList allowed = new IntArrayList();
        for (int row : offered) {
            Example example = examples.get(row);
            if (example.time().isBefore(end)
                    && (chosenBySplit.contains(row) || !testedTwins.contains(example.twins()))) {
                allowed.add(row);
            }
        }
        return allowed.toIntArray();
    }

    /** What a system made of each test row, with the row's place in the experiment. */
    <R> List<Trial.Observation<R>> observed(List<R> results, List<Example> examples) {
        List<Trial.Observation<R>> observations = new ArrayList<>();
        for (int row : fold.test()) {
            observations.add(new Trial.Observation<>(
                    examples.get(row), seed, number, units.getInt(row), results.get(observations.size())));
        }
        return observations;
    }
}
