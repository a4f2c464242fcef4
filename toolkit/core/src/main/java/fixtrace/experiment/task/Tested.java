package fixtrace.experiment.task;

import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.Lists;
import fixtrace.eval.Outcome;
import fixtrace.eval.Sample;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/**
 * Some predictions of one variant, and how they are measured.
 *
 * @param group the rows of one group are resampled together
 * @param overFolds a measure is the mean over folds, rather than taken of all folds together
 */
record Tested(List<Trial.Prediction> predictions, ToIntFunction<Trial.Prediction> group, boolean overFolds) {
    Tested averaging(boolean folds) {
        return new Tested(predictions, group, folds);
    }

    /** The same rows, ranked by how few lines they change. */
    Tested smallestFirst() {
        return new Tested(
                predictions.stream()
                        .map(row -> new Trial.Prediction(
                                row.seed(),
                                row.fold(),
                                row.example(),
                                row.group(),
                                row.twinTrainedOn(),
                                -row.example().size(),
                                false))
                        .toList(),
                group,
                overFolds);
    }

    /** A part per seed, or per fold of each seed. */
    Sample sample() {
        Map<Integer, Integer> numbers = new HashMap<>();
        Map<List<Integer>, List<Outcome>> parts = new LinkedHashMap<>();
        for (Trial.Prediction prediction : predictions) {
            parts.computeIfAbsent(
                            List.of(prediction.seed(), overFolds ? prediction.fold() : 0), unused -> new ArrayList<>())
                    .add(new Outcome(
                            prediction.example().label(),
                            prediction.predicted(),
                            prediction.score(),
                            prediction.example().size(),
                            numbers.computeIfAbsent(group.applyAsInt(prediction), unused -> numbers.size())));
        }
        return new Sample(parts.values());
    }

    /** Whether both have the same rows in the same folds. */
    boolean isPairedWith(Tested other) {
        return rows().equals(other.rows());
    }

    private List<List<Object>> rows() {
        return Lists.transform(predictions, row -> List.of(row.seed(), row.fold(), row.example()));
    }

    /** Each project's rows. A split may make a whole project one group, so within a project twins are the groups. */
    Map<String, Tested> byProject() {
        Map<String, Tested> projects = new TreeMap<>();
        predictions.stream()
                .collect(groupingBy(row -> row.example().project()))
                .forEach((project, own) -> projects.put(
                        project, new Tested(own, row -> row.example().twins(), false)));
        return projects;
    }
}
