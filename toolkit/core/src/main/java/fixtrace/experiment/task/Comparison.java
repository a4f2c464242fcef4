package fixtrace.experiment.task;

import fixtrace.eval.Bootstrap;
import fixtrace.eval.Measure;
import fixtrace.eval.PValue;
import fixtrace.eval.Sample;
import fixtrace.eval.Significance;
import fixtrace.experiment.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A variant against the baseline, on the same rows. */
record Comparison(Score.Place place, List<Score> scores, PValue test) {
    static Comparison of(Score.Place place, Measure measure, Tested tested, Tested baseline, boolean byProject) {
        Sample ours = tested.sample();
        Sample theirs = baseline.sample();
        double[] ourFolds = tested.averaging(true).sample().each(measure);
        double[] theirFolds = baseline.averaging(true).sample().each(measure);
        PValue test = PValue.ofPermutation(measure, ours, theirs);
        List<Score> scores = new ArrayList<>(List.of(
                place.score("gain", ours.of(measure) - theirs.of(measure), Bootstrap.ofGain(measure, ours, theirs)),
                place.score("delta", ourFolds.length > 1 ? Significance.cliffsDelta(ourFolds, theirFolds) : Double.NaN),
                place.score("p", test)));
        if (byProject) {
            double[] ourProjects = perProject(tested, measure);
            double[] theirProjects = perProject(baseline, measure);
            long won = IntStream.range(0, ourProjects.length)
                    .filter(i -> ourProjects[i] > theirProjects[i])
                    .count();
            scores.add(place.score("projects-won", (double) won));
            scores.add(place.score(
                    "p-mann-whitney",
                    new PValue(
                            Significance.mannWhitney(ourProjects, theirProjects),
                            Significance.leastMannWhitney(ourProjects.length))));
        }
        return new Comparison(place, scores, test);
    }

    private static double[] perProject(Tested tested, Measure measure) {
        return tested.byProject().values().stream()
                .mapToDouble(project -> project.sample().of(measure))
                .filter(Double::isFinite)
                .toArray();
    }
}
