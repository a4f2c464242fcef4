package fixtrace.experiment.task;

import fixtrace.eval.Measure;
import fixtrace.experiment.Trial.Observation;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * A measure of a task's observations, under the name that results give it.
 *
 * @param scores the score of each of some observations; one that gets NaN does not count
 */
public record Metric<R>(
        String name, Measure measure, Function<List<Observation<R>>, double[]> scores, Predicate<R> predicted) {
    /** All measures of classifiers. */
    public static <R> List<Metric<R>> ofClassifiers(ToDoubleFunction<R> score, Predicate<R> predicted) {
        var scores = each(score);
        return Measure.labels().stream()
                .map(name -> new Metric<>(name, Measure.labelled(name), scores, predicted))
                .toList();
    }

    /** The mean of a value that each result has. */
    public static <R> Metric<R> mean(String name, ToDoubleFunction<R> value) {
        return new Metric<>(name, Measure.MEAN, each(value), result -> false);
    }

    public static <R> Metric<R> sum(String name, ToDoubleFunction<R> value) {
        return new Metric<>(name, Measure.SUM, each(value), result -> false);
    }

    private static <R> Function<List<Observation<R>>, double[]> each(ToDoubleFunction<R> value) {
        return rows -> rows.stream().map(Observation::result).mapToDouble(value).toArray();
    }
}
