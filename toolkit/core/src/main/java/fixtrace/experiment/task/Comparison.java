package fixtrace.experiment.task;

import fixtrace.eval.Bootstrap;
import fixtrace.eval.Measure;
import fixtrace.eval.Sample;
import fixtrace.eval.Significance;
import fixtrace.eval.Significance.PValue;
import fixtrace.experiment.Place;
import fixtrace.experiment.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A system against the baseline, on the same rows. */
record Comparison(Place place, List<Score> scores, PValue test) {
    static <R> Comparison of(
            Place place, Metric<R> metric, GroupedRows<R> tested, GroupedRows<R> baseline, boolean byProject) {
        Measure measure = metric.measure();
        Sample ours = tested.sample(metric);
        Sample theirs = baseline.sample(metric);
        double[] ourFolds = tested.sample(metric, true).each(measure);
        double[] theirFolds = baseline.sample(metric, true).each(measure);
        PValue test = Significance.permutation(measure, ours, theirs);
        List<Score> scores = new ArrayList<>();
        scores.add(new Score(
                place, "gain", ours.of(measure) - theirs.of(measure), Bootstrap.ofGain(measure, ours, theirs)));
        scores.add(new Score(
                place, "delta", ourFolds.length > 1 ? Significance.cliffsDelta(ourFolds, theirFolds) : Double.NaN));
        scores.add(new Score(place, "p", test));
        if (byProject) {
            double[] ourProjects = perProject(tested, metric);
            double[] theirProjects = perProject(baseline, metric);
            long won = IntStream.range(0, ourProjects.length)
                    .filter(i -> ourProjects[i] > theirProjects[i])
                    .count();
            scores.add(new Score(place, "projects-won", (double) won));
            scores.add(new Score(place, "p-mann-whitney", Significance.mannWhitney(ourProjects, theirProjects)));
        }
        return new Comparison(place, scores, test);
    }

    private static <R> double[] perProject(GroupedRows<R> tested, Metric<R> metric) {
        return tested.byProject().values().stream()
                .mapToDouble(project -> project.sample(metric).of(metric.measure()))
                .filter(Double::isFinite)
                .toArray();
    }
}
