package fixtrace.experiment;

import com.google.common.collect.Table;
import fixtrace.io.Resource;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** What measures and settings are called, the same way everywhere. */
public final class Wording {
    private static final Table<String, String, String> WORDS = Resource.sections(Wording.class, "words.yaml");

    private Wording() {}

    /** A measure, setting or coordinate, in words. */
    public static String of(String name) {
        for (String section : List.of("merits", "fractions", "others")) {
            if (WORDS.contains(section, name)) {
                return in(section, name);
            }
        }
        return name.replace('-', ' ').replace('.', ' ');
    }

    /** How scores were averaged, or what was resampled. */
    public static String of(Enum<?> basis) {
        return in("bases", basis.name());
    }

    private static String in(String section, String name) {
        return WORDS.row(section).getOrDefault(name, name);
    }

    static boolean knows(String name) {
        return isFraction(name) || WORDS.contains("others", name);
    }

    public static String title(String name) {
        return StringUtils.capitalize(of(name));
    }

    /** What a typeset table has above a column. */
    public static String heading(String name) {
        return in("headings", name);
    }

    public static String sentence(String text) {
        return text.isEmpty() || text.matches(".*[.?!]") ? text : text + ".";
    }

    /** Whether more of it is better. */
    public static boolean isMerit(String measure) {
        return WORDS.contains("merits", measure);
    }

    /** Whether it is written with decimals even where it happens to be whole. */
    static boolean isFraction(String measure) {
        return isMerit(measure) || WORDS.contains("fractions", measure);
    }
}
