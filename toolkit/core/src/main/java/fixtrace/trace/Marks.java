package fixtrace.trace;

import fixtrace.model.Patterns;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;

/** The ids in a text by which an advisory, a release note and a commit can be joined: those of advisories and of issues. */
final class Marks {
    static final Patterns FROZEN = new Patterns(Marks.class, "frozen-text.yaml");

    private Marks() {}

    /** Each once, spelt as CVE-2020-1234, SHOP-101 or #7. */
    static List<String> in(String text) {
        Set<String> marks = new LinkedHashSet<>();
        for (Matcher id = FROZEN.get("advisory").matcher(text); id.find(); ) {
            String spelt = id.group(1) == null ? id.group() : String.join("-", id.group(1), id.group(2), id.group(3));
            marks.add(spelt.toUpperCase(Locale.ROOT));
        }
        String rest = marks.isEmpty() ? text : FROZEN.replace("advisory", text, " ");
        FROZEN.all("issue-number", rest).forEach(number -> marks.add("#" + number));
        FROZEN.all("issue-key", rest).forEach(key -> marks.add(key.toUpperCase(Locale.ROOT)));
        return List.copyOf(marks);
    }

    /** A text without addresses and the ids of advisories, whose parts are no words. */
    static String prose(String text) {
        return FROZEN.replace("advisory", FROZEN.replace("address", text, " "), " ");
    }

    static boolean isOfAnAdvisory(String mark) {
        return FROZEN.get("advisory").matcher(mark).matches();
    }
}
