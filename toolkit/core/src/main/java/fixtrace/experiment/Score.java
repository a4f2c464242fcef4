package fixtrace.experiment;

import static java.util.stream.Collectors.joining;

import fixtrace.eval.Bootstrap;
import fixtrace.eval.PValue;
import java.util.List;

/**
 * One measured value and what it is a value of. Coordinates that do not apply are empty.
 *
 * @param project {@link #ALL} for a value over all projects
 * @param setting words such as {@code coverage=0.1}, separated by spaces
 * @param least of a p-value, the smallest that its test could have given; NaN for any other score
 * @param paper what the paper printed, as it printed it; empty if it gives no such value
 */
public record Score(
        String dataset,
        String project,
        String system,
        String setting,
        String split,
        String measure,
        double value,
        Bootstrap.Interval interval,
        double least,
        String paper) {
    public static final String ALL = "all";
    public static final String MEAN = "mean";
    public static final List<String> COORDINATES =
            List.of("dataset", "project", "system", "setting", "split", "measure");

    /** Where a score belongs, apart from its measure. */
    public record Place(String dataset, String project, String system, String setting, String split) {
        public static Place of(String dataset, String project) {
            return new Place(dataset, project, "", "", "");
        }

        public Score score(String measure, double value) {
            return score(measure, value, Bootstrap.Interval.NONE);
        }

        public Score score(String measure, double value, Bootstrap.Interval interval) {
            return new Score(dataset, project, system, setting, split, measure, value, interval, Double.NaN, "");
        }

        public Score score(String measure, PValue test) {
            return new Score(
                    dataset,
                    project,
                    system,
                    setting,
                    split,
                    measure,
                    test.p(),
                    Bootstrap.Interval.NONE,
                    test.least(),
                    "");
        }
    }

    public Place place() {
        return new Place(dataset, project, system, setting, split);
    }

    /** One of the {@link #COORDINATES}, or else the value of the setting of that name; empty if there is none. */
    public String get(String coordinate) {
        if (COORDINATES.contains(coordinate)) {
            return List.of(dataset, project, system, setting, split, measure).get(COORDINATES.indexOf(coordinate));
        }
        return Selector.words(setting).stream()
                .filter(word -> gives(word, coordinate))
                .map(word -> word.substring(coordinate.length() + 1))
                .findFirst()
                .orElse("");
    }

    /** The value of each of the {@link #COORDINATES}, with what an axis of a table or figure already shows left empty. */
    public List<String> placeApartFrom(String axis) {
        String otherSettings = Selector.words(setting).stream()
                .filter(word -> !gives(word, axis))
                .collect(joining(" "));
        return COORDINATES.stream()
                .map(name -> name.equals(axis) ? "" : name.equals("setting") ? otherSettings : get(name))
                .toList();
    }

    private static boolean gives(String word, String setting) {
        return word.regionMatches(true, 0, setting + "=", 0, setting.length() + 1);
    }

    Score withPaper(String printed) {
        return new Score(dataset, project, system, setting, split, measure, value, interval, least, printed);
    }

    /** The words of all coordinates. */
    List<String> words() {
        return Selector.words(String.join(" ", dataset, project, system, setting, split, measure));
    }
}
