package fixtrace.experiment.task;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import fixtrace.eval.Bootstrap;
import fixtrace.eval.Measure;
import fixtrace.eval.Outcome;
import fixtrace.eval.Sample;
import fixtrace.experiment.Basis;
import fixtrace.experiment.Trial.Observation;
import fixtrace.learn.DisjointSets;
import fixtrace.learn.Example;
import fixtrace.work.Memo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** Some observations of one system, and how they are grouped for resampling. */
record GroupedRows<R>(
        List<Observation<R>> rows, ToIntFunction<Observation<R>> group, Basis.Unit unit, Scope scope, Memo samples) {
    /** Which rows of the folds these are, and so how decisions are averaged. Rankings are always measured within folds. */
    enum Scope {
        /** All rows, measured together. */
        POOLED,
        /** All rows, as the mean of the folds' measures. */
        FOLDS,
        /** A slice or project. A fold may have very few of its rows, or one class only. */
        SUBSET
    }

    /** @param wholeProjects resample projects, and not only the observations' own groups. One project cannot be resampled. */
    static <R> GroupedRows<R> of(List<Observation<R>> rows, boolean wholeProjects, Scope scope) {
        long projects =
                rows.stream().map(row -> row.example().project()).distinct().count();
        DisjointSets dependent = new DisjointSets(rows.size());
        dependent.joinEqual(i -> Integer.toString(rows.get(i).group()));
        if (wholeProjects && projects > 1) {
            dependent.joinEqual(i -> "project " + rows.get(i).example().project());
        }
        Map<Integer, Integer> joined = new HashMap<>();
        Set<List<?>> pieces = new HashSet<>();
        for (int i = 0; i < rows.size(); i++) {
            joined.put(rows.get(i).group(), dependent.first(i));
            pieces.add(List.of(rows.get(i).example().project(), dependent.first(i)));
        }
        Basis.Unit unit = projects > 1 && pieces.size() == projects ? Basis.Unit.PROJECTS : Basis.Unit.TWINS;
        return new GroupedRows<>(rows, row -> requireNonNull(joined.get(row.group())), unit, scope, new Memo());
    }

    /** Whether the observations' own groups would be enough for an interval, but their projects are not. */
    boolean hasTooFewProjects() {
        return distinct(group) < Bootstrap.FEWEST_GROUPS && distinct(Observation::group) >= Bootstrap.FEWEST_GROUPS;
    }

    private Basis.Average average(Measure measure) {
        if (measure.isCount()) {
            return Basis.Average.SUMMED;
        }
        if (measure.ranks()) {
            return scope == Scope.SUBSET ? Basis.Average.MEAN_BY_POSITIVES : Basis.Average.MEAN;
        }
        if (scope == Scope.FOLDS) {
            return Basis.Average.MEAN;
        }
        if (measure == Measure.MEAN) {
            return Basis.Average.PLACED;
        }
        return scope == Scope.SUBSET ? Basis.Average.POOLED_SUBSET : Basis.Average.POOLED;
    }

    Sample sample(Metric<R> metric) {
        Basis.Average average = average(metric.measure());
        return sample(metric, average == Basis.Average.MEAN || average == Basis.Average.MEAN_BY_POSITIVES);
    }

    /** @param resampled the score has an interval or a test */
    Basis basis(Measure measure, boolean resampled) {
        Basis.Unit drawn = resampled ? unit : Basis.Unit.NOTHING;
        return new Basis(average(measure), distinct(Observation::fold), distinct(Observation::seed), drawn);
    }

    private int distinct(ToIntFunction<Observation<R>> property) {
        return (int) rows.stream().mapToInt(property).distinct().count();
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
        return new Sample(parts.values(), byFold && scope == Scope.SUBSET);
    }

    /** Whether both have the same rows in the same folds and groups. */
    boolean isPairedWith(GroupedRows<R> other) {
        return identities().equals(other.identities());
    }

    private List<List<Object>> identities() {
        return Lists.transform(rows, row -> List.of(row.seed(), row.fold(), row.example(), group.applyAsInt(row)));
    }

    /** The rows with a tag, if there are any. */
    Optional<GroupedRows<R>> tagged(String tag) {
        List<Observation<R>> tagged =
                rows.stream().filter(row -> row.example().tags().contains(tag)).toList();
        return tagged.isEmpty()
                ? Optional.empty()
                : Optional.of(new GroupedRows<>(tagged, group, unit, Scope.SUBSET, new Memo()));
    }

    /** Each project's rows. A split may make a whole project one group, so within a project twins are the groups. */
    Map<String, GroupedRows<R>> byProject() {
        Map<String, GroupedRows<R>> projects = new TreeMap<>();
        var each = Multimaps.asMap(Multimaps.index(rows, row -> row.example().project()));
        each.forEach((project, own) -> projects.put(
                project,
                new GroupedRows<>(own, row -> row.example().twins(), Basis.Unit.TWINS, Scope.SUBSET, new Memo())));
        return projects;
    }
}
