package fixtrace.source.file;

import java.time.DateTimeException;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Months by their names and abbreviations, in the languages that JIRA speaks. */
final class MonthNames {
    private static final List<String> LANGUAGES = List.of(
            "en", "de", "fr", "es", "it", "pt", "nl", "sv", "da", "nb", "fi", "pl", "cs", "sk", "hu", "ro", "tr", "ru",
            "zh");
    private static final Map<String, Month> KNOWN = new ConcurrentHashMap<>();

    private MonthNames() {}

    /** The month of a name in lower case. The first language that has such a month, and only one, decides. */
    static Month of(String name) {
        return KNOWN.computeIfAbsent(name, unused -> {
            for (String language : LANGUAGES) {
                List<Month> fitting = Arrays.stream(Month.values())
                        .filter(month -> fits(name, month, Locale.forLanguageTag(language)))
                        .toList();
                if (fitting.size() == 1) {
                    return fitting.get(0);
                }
            }
            throw new DateTimeException("'" + name + "' is no month that we know");
        });
    }

    private static boolean fits(String name, Month month, Locale language) {
        for (TextStyle style : List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT)) {
            String spelt = month.getDisplayName(style, language)
                    .toLowerCase(Locale.ROOT)
                    .replace(".", "");
            if (spelt.equals(name) || (name.length() >= 3 && spelt.startsWith(name))) {
                return true;
            }
        }
        return name.equals("mrz") && month == Month.MARCH; // German, as older Javas write it
    }
}
