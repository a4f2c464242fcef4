package fixtrace.hermes;

import fixtrace.learn.View;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Setting;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Words of security, in whatever sense: what the masked views leave out. Saved models depend on this very list. */
public final class SecurityWords {
    static final Setting<Boolean> MASKED = Setting.flag("masked", false, "remove CVE ids and security words first");

    private static final Pattern WORD = Pattern.compile(
            "(?i)\\b(?:(?:cve|cwe|ghsa|s2)-[\\w-]++|cve|security(?:-\\d++)?|vulnerab\\w*+|xss|xxe|[cx]srf|ssrf|rce|d?dos|redos"
                    + "|denial.of.service|cross.site\\W\\w++|injection|exploit\\w*+|attack\\w*+|malicious\\w*+|traversal|zip.?slip|saniti[sz]\\w*+|unauthori[sz]ed|insecure|overflow)\\b");

    private SecurityWords() {}

    /** Each that occurs, in lower case. */
    public static List<String> in(String text) {
        return WORD.matcher(text)
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .toList();
    }

    static String maskedIn(Part<View<?>> view, String text) {
        return view.get(MASKED) ? WORD.matcher(text).replaceAll(" ") : text;
    }

    /** A view of the message, with the setting that hides these words from it. */
    public static Plugin<View<?>> maskable(String name, String description, CommitView plain) {
        Function<Part<View<?>>, View<?>> factory =
                part -> (CommitView) commit -> plain.of(commit.withMessage(maskedIn(part, commit.message())));
        return Plugin.of(View.KIND, name, description, factory, MASKED);
    }
}
