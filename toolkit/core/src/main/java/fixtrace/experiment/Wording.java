package fixtrace.experiment;

import static java.util.Objects.requireNonNull;

import fixtrace.io.Resource;
import fixtrace.io.YamlFile;
import fixtrace.plugin.Value;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What measures and settings are called, the same way everywhere. */
public final class Wording {
    private static final Map<String, Value> FILE =
            YamlFile.parse(Resource.text(Wording.class, "words.yaml")).map();

    private Wording() {}

    private static Map<String, Value> section(String name) {
        return requireNonNull(FILE.get(name)).map();
    }

    /** A measure, setting or coordinate, in words. */
    public static String of(String name) {
        return words(name).orElse(name.replace('-', ' ').replace('.', ' '));
    }

    static boolean knows(String name) {
        return words(name).isPresent();
    }

    private static Optional<String> words(String name) {
        return Stream.of("merits", "fractions", "others")
                .map(section -> section(section).get(name))
                .filter(Objects::nonNull)
                .map(Value::text)
                .findFirst();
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
    static boolean isFraction(String measure) {
        return isMerit(measure) || section("fractions").containsKey(measure);
    }

    /** A caption for some scores, such as "F1, by split". */
    static String caption(List<Score> scores, String across) {
        List<String> measures =
                scores.stream().map(score -> of(score.measure())).distinct().toList();
        String what = StringUtils.capitalize(measures.size() > 3 ? "scores" : String.join(", ", measures));
        return across.equals("measure") ? what : what + ", by " + of(across);
    }
}
