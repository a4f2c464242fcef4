package fixtrace.experiment;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;

/** Says how a table's scores were averaged, what was compared, and what was resampled. */
final class MethodNote {
    private final List<Score> scores;
    private final List<String> sentences = new ArrayList<>();

    private MethodNote(List<Score> scores) {
        this.scores = List.copyOf(scores);
    }

    static String of(List<Score> scores) {
        MethodNote method = new MethodNote(scores);
        method.folds();
        method.seeds();
        method.projects();
        method.comparisons();
        method.resampling();
        return String.join(" ", method.sentences);
    }

    private void folds() {
        List<Score> folded = scores(score -> score.basis().folds() > 1);
        Multimaps.asMap(Multimaps.index(folded, score -> score.basis().average()))
                .forEach((average, own) -> {
                    Set<String> measures =
                            average == Basis.Average.SUMMED ? Set.of("counts") : values(own, MethodNote::measure);
                    Set<String> names = values(own, Score::measure);
                    List<Score> rivals = folded.stream()
                            .filter(score -> names.contains(score.measure()))
                            .toList();
                    String folds = own.stream()
                            .map(score -> score.basis().folds())
                            .distinct()
                            .sorted()
                            .map(String::valueOf)
                            .collect(joining(" or "));
                    sentences.add(StringUtils.capitalize(String.join(", ", measures)) + which(own, rivals) + ": "
                            + average.words(folds) + ".");
                });
    }

    private static String measure(Score score) {
        return score.against().isEmpty() ? Wording.of(score.measure()) : "gain";
    }

    private void seeds() {
        Multimaps.asMap(Multimaps.index(
                        scores(score -> score.basis().seeds() > 1),
                        score -> score.basis().seeds()))
                .forEach((seeds, own) ->
                        sentences.add("Scores" + which(own, scores) + " are averaged over " + seeds + " seeds."));
    }

    private void projects() {
        if (scores.stream().anyMatch(score -> score.place().project().equals(Place.MEAN))) {
            sentences.add("In the mean, each project counts once.");
        }
    }

    private void comparisons() {
        Set<String> compared = values(scores(score -> !score.against().isEmpty()), Score::against);
        if (!compared.isEmpty()) {
            sentences.add("Gains and tests are of " + String.join(", or of ", compared) + ".");
        }
    }

    private void resampling() {
        List<Score> drawn = scores(score -> score.basis().resampled() != Basis.Unit.NOTHING);
        List<Score> overAll = drawn.stream()
                .filter(score -> score.place().project().equals(Place.ALL))
                .toList();
        Multimaps.asMap(Multimaps.index(overAll, score -> score.basis().resampled()))
                .forEach((unit, own) ->
                        sentences.add("Intervals and tests" + which(own, overAll) + " resample " + unit.words() + "."));
        if (overAll.size() < drawn.size()) {
            sentences.add("Within a project, intervals resample groups of twins.");
        }
    }

    /** What tells some scores from the rest, such as " (split: random, twins)". Empty if there is no rest. */
    private static String which(List<Score> own, List<Score> all) {
        List<Score> rest = new ArrayList<>(all);
        rest.removeAll(Set.copyOf(own));
        for (String coordinate : List.of("split", "dataset", "setting", "system")) {
            Set<String> values = values(own, score -> score.get(coordinate));
            if (!rest.isEmpty()
                    && !values.contains("")
                    && Collections.disjoint(values, values(rest, score -> score.get(coordinate)))) {
                return " (" + coordinate + ": " + String.join(", ", values) + ")";
            }
        }
        return "";
    }

    private List<Score> scores(Predicate<Score> wanted) {
        return scores.stream().filter(wanted).toList();
    }

    private static Set<String> values(List<Score> scores, Function<Score, String> value) {
        return new LinkedHashSet<>(Lists.transform(scores, value::apply));
    }
}
