package fixtrace.experiment.task;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Collections2;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import fixtrace.eval.Measure;
import fixtrace.eval.Outcome;
import fixtrace.eval.Outcomes;
import fixtrace.eval.Sample;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.io.Text;
import fixtrace.learn.Example;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Looks for labels that follow how the data was gathered. A model learns that sooner than it learns what a fix is. */
final class Confounds {
    /** By convention, an AUC of 0.7 is where a predictor starts to be of use. */
    private static final double TELLING_AUC = 0.7;

    private static final double TELLING_GAP = 0.1;
    /** With fewer rows in a class, chance alone would often reach those. */
    private static final int FEWEST_ROWS = 10;

    static List<String> in(String dataset, List<Example> rows) {
        List<Example> fixes = rows.stream().filter(Example::label).toList();
        List<Example> others = rows.stream().filter(row -> !row.label()).toList();
        List<String> found = new ArrayList<>();
        if (Math.min(fixes.size(), others.size()) < FEWEST_ROWS) {
            return found;
        }
        String lead = "In " + dataset + ", the label follows ";
        if (Math.abs(mergeShare(fixes) - mergeShare(others)) >= TELLING_GAP) {
            found.add(lead
                    + Text.format(
                            "being a merge: %.0f%% of the positives are merges, and %.0f%% of the others.",
                            100 * mergeShare(fixes), 100 * mergeShare(others))
                    + " Label the commits under a merge instead, as 'data labels' does.");
        }
        var dated = Lists.transform(
                rows, row -> new Outcome(row.label(), false, (double) row.time().getEpochSecond(), 1, 0));
        double byDate = Measure.AUC.of(new Outcomes(dated));
        if (Math.max(byDate, 1 - byDate) >= TELLING_AUC) {
            found.add(lead + Text.format("the date, which alone has an AUC of %.2f.", Math.max(byDate, 1 - byDate))
                    + " Draw the other commits from the time of each fix.");
        }
        double byProject = aucOfProject(rows);
        if (byProject >= TELLING_AUC) {
            found.add(lead + Text.format("the repository, which alone has an AUC of %.2f.", byProject)
                    + " Use the split project, or draw as many other commits for each fix everywhere.");
        }
        return found;
    }

    /** Each row scores the share of positives in its project, taken from the random half of the rows that it is not in. */
    private static double aucOfProject(List<Example> rows) {
        Random random = new Random(1);
        Map<Example, Boolean> half = Maps.toMap(rows, row -> random.nextBoolean());
        Multiset<List<?>> all = HashMultiset.create();
        Multiset<List<?>> positive = HashMultiset.create();
        half.forEach((row, side) -> {
            all.add(List.of(row.project(), side));
            positive.add(List.of(row.project(), side), row.label() ? 1 : 0);
        });
        List<List<Outcome>> halves = List.of(new ArrayList<>(), new ArrayList<>());
        for (Example row : rows) {
            boolean side = requireNonNull(half.get(row));
            List<?> others = List.of(row.project(), !side);
            double share = (double) positive.count(others) / Math.max(1, all.count(others));
            halves.get(side ? 1 : 0).add(new Outcome(row.label(), false, share, 1, 0));
        }
        return new Sample(halves).of(Measure.AUC);
    }

    private static double mergeShare(List<Example> rows) {
        var merges = Collections2.filter(rows, row -> row.tags().contains(LabelledCommit.MERGE));
        return (double) merges.size() / rows.size();
    }

    /** Tells the user now, and returns the same for the notes. */
    static List<String> warn(Dataset.Loaded data, int[] rows, Workspace workspace) {
        List<String> found = in(
                data.name(), Arrays.stream(rows).mapToObj(data.examples()::get).toList());
        found.forEach(workspace.workers().progress()::warn);
        return found;
    }
}
