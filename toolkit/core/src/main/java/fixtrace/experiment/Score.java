package fixtrace.experiment;

import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import fixtrace.eval.Bootstrap;
import fixtrace.eval.Significance.PValue;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * One measured value.
 *
 * @param least of a p-value, the smallest that its test could have given; NaN for anything else
 * @param paper what the paper printed, as it printed it; empty if it gives no such value
 * @param against of a gain or its test, the measure and the baseline in words; empty for anything else
 */
public record Score(
        Place place,
        String measure,
        double value,
        Bootstrap.Interval interval,
        double least,
        String paper,
        String against,
        Basis basis) {
    /** What tells one score from another. */
    public static final List<String> COORDINATES =
            List.of("dataset", "project", "system", "setting", "split", "measure");

    public Score(Place place, String measure, double value) {
        this(place, measure, value, Bootstrap.Interval.NONE);
    }

    public Score(Place place, String measure, double value, Bootstrap.Interval interval) {
        this(place, measure, value, interval, Double.NaN, "", "", Basis.NONE);
    }

    public Score(Place place, String measure, PValue test) {
        this(place, measure, test.p(), Bootstrap.Interval.NONE, test.least(), "", "", Basis.NONE);
    }

    Score withPaper(String printed) {
        return new Score(place, measure, value, interval, least, printed, against, basis);
    }

    public Score against(String measureAndBaseline) {
        return new Score(place, measure, value, interval, least, paper, measureAndBaseline, basis);
    }

    public Score on(Basis other) {
        return new Score(place, measure, value, interval, least, paper, against, other);
    }

    public String system() {
        return place.system();
    }

    /** One of the {@link #COORDINATES}, or else the value of the setting of that name; empty if there is none. */
    public String get(String coordinate) {
        if (COORDINATES.contains(coordinate)) {
            return placeApartFrom("").get(COORDINATES.indexOf(coordinate));
        }
        for (Place.Qualifier qualifier : place.qualifiers()) {
            if (qualifier.name().equalsIgnoreCase(coordinate)) {
                return qualifier.value();
            }
        }
        return "";
    }

    /** The value of each of the {@link #COORDINATES}, with what an axis of a table or figure already shows left empty. */
    public List<String> placeApartFrom(String axis) {
        var others = Iterables.filter(place.qualifiers(), it -> axis.isEmpty() || !axis.equalsIgnoreCase(it.name()));
        String setting = Joiner.on(' ').join(others);
        List<String> values =
                Arrays.asList(place.dataset(), place.project(), place.system(), setting, place.split(), measure);
        if (COORDINATES.contains(axis)) {
            values.set(COORDINATES.indexOf(axis), "");
        }
        return values;
    }

    /** The words of all coordinates. */
    public List<String> words() {
        return wordsApartFrom("");
    }

    public List<String> wordsApartFrom(String axis) {
        return Selector.words(String.join(" ", placeApartFrom(axis)));
    }

    /** The values that some scores have, each once and in their order. */
    public static <T> Set<T> distinct(Collection<Score> scores, Function<Score, T> value) {
        return new LinkedHashSet<>(scores.stream().map(value).toList());
    }
}
