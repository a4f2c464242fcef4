package fixtrace.experiment;

import static java.util.Objects.requireNonNull;

import fixtrace.io.Resource;
import fixtrace.io.Text;
import fixtrace.io.YamlFile;
import fixtrace.plugin.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** Puts scores into words and figures, the same way everywhere. */
public final class Wording {
    private static final Map<String, Value> FILE =
            YamlFile.parse(Resource.text(Wording.class, "words.yaml")).map();
    private static final double SMALLEST_P = 0.001;

    private Wording() {}

    private static Map<String, Value> section(String name) {
        return requireNonNull(FILE.get(name)).map();
    }

    /** A measure, setting or coordinate, in words. */
    public static String of(String name) {
        for (String section : List.of("merits", "fractions", "others")) {
            Value words = section(section).get(name);
            if (words != null) {
                return words.text();
            }
        }
        return name.replace('-', ' ').replace('.', ' ');
    }

    public static String title(String name) {
        return StringUtils.capitalize(of(name));
    }

    /** What a typeset table has above a column. */
    public static String heading(String name) {
        Value heading = section("headings").get(name);
        return heading == null ? name : heading.text();
    }

    public static String sentence(String text) {
        return text.isEmpty() || text.matches(".*[.?!]") ? text : text + ".";
    }

    /** Whether more of it is better. */
    public static boolean isMerit(String measure) {
        return section("merits").containsKey(measure);
    }

    /** Whether it is written with decimals even where it happens to be whole. */
    public static boolean isFraction(String measure) {
        return isMerit(measure) || section("fractions").containsKey(measure);
    }

    /** Three decimals, or none for a count. */
    public static String number(double value, String measure, boolean count) {
        if (Double.isNaN(value)) {
            return "";
        }
        if ((measure.equals("p") || measure.startsWith("p-")) && value < SMALLEST_P) {
            return "<0.001";
        }
        return Text.format(count ? "%,.0f" : "%.3f", value).replace("-0.000", "0.000");
    }

    static String number(double value, String measure) {
        return Double.isNaN(value)
                ? "undefined"
                : number(value, measure, value == Math.rint(value) && !isFraction(measure));
    }

    /** Such as "the F1 of hermes (split twins)". A split or dataset is named only if the selector names it. */
    static String score(Score score, Selector selector) {
        Place place = score.place();
        List<String> details = new ArrayList<>();
        place.qualifiers().forEach(it -> details.add(it.name().isEmpty() ? it.value() : it.name() + " " + it.value()));
        if (selector.names(place.split())) {
            details.add("split " + place.split());
        }
        if (selector.names(place.dataset())) {
            details.add("dataset " + place.dataset());
        }
        String project =
                place.project().equals(Place.ALL) || place.project().equals(Place.MEAN) ? "" : " in " + place.project();
        return "the " + (place.project().equals(Place.MEAN) ? "mean " : "") + of(score.measure())
                + (place.system().isEmpty() ? "" : " of " + place.system()) + project
                + (details.isEmpty() ? "" : " (" + String.join(", ", details) + ")");
    }

    /** A caption for some scores, such as "F1, by split". */
    public static String caption(List<Score> scores, String across) {
        List<String> measures =
                scores.stream().map(score -> of(score.measure())).distinct().toList();
        String what = StringUtils.capitalize(measures.size() > 3 ? "scores" : String.join(", ", measures));
        return across.equals("measure") ? what : what + ", by " + of(across);
    }
}
