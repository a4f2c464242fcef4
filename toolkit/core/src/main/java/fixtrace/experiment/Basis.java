package fixtrace.experiment;

import static fixtrace.experiment.Score.distinct;

import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;

/**
 * How a score was made of the tested rows, which its caption must say.
 *
 * @param resampled what its interval or test drew; {@link Unit#NOTHING} if it has neither
 */
public record Basis(Average average, int folds, int seeds, Unit resampled) {
    public static final Basis NONE = new Basis(Average.POOLED, 1, 1, Unit.NOTHING);

    /** How the folds became one value. {@code words.yaml} describes each. */
    public enum Average {
        SUMMED,
        POOLED,
        PLACED,
        MEAN,
        POOLED_SUBSET,
        MEAN_BY_POSITIVES
    }

    /** What intervals and tests take for one independent observation. */
    public enum Unit {
        NOTHING,
        PROJECTS,
        TWINS
    }

    /** Says how a table's scores were averaged, what was compared, and what was resampled. */
    static String describe(List<Score> scores) {
        StringJoiner note = new StringJoiner(" ");
        List<Score> folded = those(scores, score -> score.basis().folds() > 1);
        by(folded, Basis::average).forEach((average, own) -> note.add(averaging(average, own, folded)));
        by(those(scores, score -> score.basis().seeds() > 1), Basis::seeds)
                .forEach((seeds, own) ->
                        note.add("Scores" + which(own, scores) + " are averaged over " + seeds + " seeds."));
        if (distinct(scores, score -> score.place().project()).contains(Place.MEAN)) {
            note.add("In the mean, each project counts once.");
        }
        Set<String> compared = distinct(those(scores, score -> !score.against().isEmpty()), Score::against);
        if (!compared.isEmpty()) {
            note.add("Gains and tests are of " + String.join(", or of ", compared) + ".");
        }
        List<Score> drawn = those(scores, score -> score.basis().resampled() != Unit.NOTHING);
        List<Score> overAll = those(drawn, score -> score.place().project().equals(Place.ALL));
        by(overAll, Basis::resampled)
                .forEach((unit, own) ->
                        note.add("Intervals and tests" + which(own, overAll) + " resample " + Wording.of(unit) + "."));
        if (overAll.size() < drawn.size()) {
            note.add("Within a project, intervals resample groups of twins.");
        }
        return note.toString();
    }

    private static String averaging(Average average, List<Score> own, List<Score> all) {
        Set<String> words = distinct(own, score -> score.against().isEmpty() ? Wording.of(score.measure()) : "gain");
        String measures = average == Average.SUMMED ? "Counts" : StringUtils.capitalize(String.join(", ", words));
        Set<String> names = distinct(own, Score::measure);
        List<Score> rivals = those(all, score -> names.contains(score.measure()));
        String counts = StringUtils.join(new TreeSet<>(by(own, Basis::folds).keySet()), " or ");
        return measures + which(own, rivals) + ": " + Wording.of(average).replace("%s", counts) + ".";
    }

    /** What tells some scores from the rest, such as " (split: random, twins)". Empty if there is no rest. */
    private static String which(List<Score> own, List<Score> all) {
        List<Score> rest = new ArrayList<>(all);
        rest.removeAll(Set.copyOf(own));
        for (String coordinate : List.of("split", "dataset", "setting", "system")) {
            Set<String> values = distinct(own, score -> score.get(coordinate));
            if (!rest.isEmpty()
                    && !values.contains("")
                    && Collections.disjoint(values, distinct(rest, score -> score.get(coordinate)))) {
                return " (" + coordinate + ": " + String.join(", ", values) + ")";
            }
        }
        return "";
    }

    private static <K> Map<K, List<Score>> by(List<Score> scores, Function<Basis, K> key) {
        return Multimaps.asMap(Multimaps.index(scores, score -> key.apply(score.basis())));
    }

    private static List<Score> those(List<Score> scores, Predicate<Score> wanted) {
        return scores.stream().filter(wanted).toList();
    }
}
