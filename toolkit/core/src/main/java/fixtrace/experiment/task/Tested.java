package fixtrace.experiment.task;

import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import fixtrace.eval.Outcome;
import fixtrace.eval.Sample;
import fixtrace.experiment.Trial.Observation;
import fixtrace.learn.Example;
import fixtrace.work.Memo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** Some observations of one system, and how they are grouped for resampling. */
final class Tested<R> {
    private final List<Observation<R>> rows;
    private final ToIntFunction<Observation<R>> group;
    private final boolean overFolds;
    private final Memo samples = new Memo();

    /** @param overFolds a measure is the mean over folds, rather than taken of all folds together */
    Tested(List<Observation<R>> rows, ToIntFunction<Observation<R>> group, boolean overFolds) {
        this.rows = rows;
        this.group = group;
        this.overFolds = overFolds;
    }

    /** Counts are never averaged over folds. */
    Sample sample(Metric<R> metric) {
        return sample(metric, overFolds && !metric.measure().isCount());
    }

    /** A part per seed, or per fold of each seed. Metrics with the same scores share it. */
    Sample sample(Metric<R> metric, boolean byFold) {
        return samples.get(List.of(metric.scores(), byFold), () -> arrange(metric, byFold));
    }

    private Sample arrange(Metric<R> metric, boolean byFold) {
        double[] scores = metric.scores().apply(rows);
        Map<Integer, Integer> numbers = new HashMap<>();
        Map<List<Integer>, List<Outcome>> parts = new LinkedHashMap<>();
        for (int i = 0; i < scores.length; i++) {
            Observation<R> row = rows.get(i);
            if (!Double.isNaN(scores[i])) {
                int number = numbers.computeIfAbsent(group.applyAsInt(row), unused -> numbers.size());
                boolean predicted = metric.predicted().test(row.result());
                Example example = row.example();
                List<Integer> part = List.of(row.seed(), byFold ? row.fold() : 0);
                parts.computeIfAbsent(part, unused -> new ArrayList<>())
                        .add(new Outcome(example.label(), predicted, scores[i], example.size(), number));
            }
        }
        return new Sample(parts.values());
    }

    /** Whether both have the same rows in the same folds. */
    boolean isPairedWith(Tested<R> other) {
        return identities().equals(other.identities());
    }

    private List<List<Object>> identities() {
        return Lists.transform(rows, row -> List.of(row.seed(), row.fold(), row.example()));
    }

    /** The rows with a tag, if there are any. They are too few in each fold to be averaged over folds. */
    Optional<Tested<R>> tagged(String tag) {
        List<Observation<R>> tagged =
                rows.stream().filter(row -> row.example().tags().contains(tag)).toList();
        return tagged.isEmpty() ? Optional.empty() : Optional.of(new Tested<>(tagged, group, false));
    }

    /** Each project's rows. A split may make a whole project one group, so within a project twins are the groups. */
    Map<String, Tested<R>> byProject() {
        Map<String, Tested<R>> projects = new TreeMap<>();
        var each = Multimaps.asMap(Multimaps.index(rows, row -> row.example().project()));
        each.forEach((project, own) ->
                projects.put(project, new Tested<>(own, row -> row.example().twins(), false)));
        return projects;
    }
}
