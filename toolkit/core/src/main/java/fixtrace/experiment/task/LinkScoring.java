package fixtrace.experiment.task;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import fixtrace.experiment.Score;
import fixtrace.link.Prevalence;
import fixtrace.plugin.Plain;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** The measures of a linker. One that is calibrated is also measured on when it declines to link. */
record LinkScoring(boolean calibrated) {
    List<Score> scores(Score.Place place, List<Ranked> rankings, boolean byProject) {
        List<Score> scores = new ArrayList<>(measure(place, rankings));
        if (byProject) {
            List<Score> each = new ArrayList<>();
            rankings.stream()
                    .collect(groupingBy(ranked -> ranked.truth().repo(), TreeMap::new, toList()))
                    .forEach((repo, own) -> each.addAll(measure(at(place, repo, ""), own)));
            scores.addAll(each);
            each.stream()
                    .filter(score -> !score.measure().equals("n"))
                    .collect(groupingBy(Score::measure, LinkedHashMap::new, Collectors.averagingDouble(Score::value)))
                    .forEach((measure, mean) ->
                            scores.add(at(place, Score.MEAN, "").score(measure, mean)));
        }
        List<Ranked> surestFirst = rankings.stream()
                .sorted(Comparator.comparingDouble(Ranked::confidence).reversed())
                .toList();
        for (int tenths = 1; tenths <= 10; tenths++) {
            scores.add(at(place, Score.ALL, " coverage=" + Plain.number(tenths / 10.0))
                    .score(
                            "accuracy",
                            mean(
                                    surestFirst.subList(0, rankings.size() * tenths / 10),
                                    ranked -> ranked.rank() == 1 ? 1 : 0)));
        }
        return scores;
    }

    List<Score> slice(Score.Place place, String name, List<Ranked> rankings) {
        return measure(at(place, Score.ALL, " " + name), rankings);
    }

    private List<Score> measure(Score.Place place, List<Ranked> rankings) {
        List<Score> scores = new ArrayList<>(List.of(
                place.score("n", rankings.size()),
                place.score("p@1", mean(rankings, ranked -> ranked.rank() == 1 ? 1 : 0)),
                place.score("mrr", mean(rankings, ranked -> ranked.rank() == 0 ? 0 : 1.0 / ranked.rank())),
                place.score("recall@10", mean(rankings, ranked -> ranked.rank() == 0 ? 0 : 1))));
        if (calibrated) {
            List<Ranked> together = Streams.zip(
                            rankings.stream(),
                            Prevalence.adjusted(Lists.transform(rankings, Ranked::links)).stream(),
                            (ranked, links) -> new Ranked(ranked.truth(), links))
                    .toList();
            scores.add(place.score("mean-score", mean(together, ranked -> Math.max(0, ranked.confidence()))));
            scores.add(place.score(
                    "linked-alone", mean(rankings, ranked -> Prevalence.favoursLink(ranked.links()) ? 1 : 0)));
            scores.add(place.score(
                    "linked-together", mean(together, ranked -> Prevalence.favoursLink(ranked.links()) ? 1 : 0)));
        }
        return scores;
    }

    private static double mean(List<Ranked> rankings, ToDoubleFunction<Ranked> value) {
        return rankings.stream().mapToDouble(value).average().orElse(Double.NaN);
    }

    private static Score.Place at(Score.Place place, String project, String moreSetting) {
        return new Score.Place(place.dataset(), project, place.system(), place.setting() + moreSetting, place.split());
    }
}
