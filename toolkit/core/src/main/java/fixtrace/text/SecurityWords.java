package fixtrace.text;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Words of security, in whatever sense: what the masked views leave out. Saved models depend on this very list. */
public final class SecurityWords {
    private static final Pattern DISCLOSING = Pattern.compile(
            "(?i)\\b(?:(?:cve|cwe|ghsa|s2)-[\\w-]++|cve|security(?:-\\d++)?|vulnerab\\w*+|xss|xxe|[cx]srf|ssrf|rce|d?dos|redos"
                    + "|denial.of.service|cross.site\\W\\w++|injection|exploit\\w*+|attack\\w*+|malicious\\w*+|traversal|zip.?slip|saniti[sz]\\w*+|unauthori[sz]ed|insecure|overflow)\\b");

    private SecurityWords() {}

    /** Each that occurs, in lower case. */
    public static List<String> in(String text) {
        return DISCLOSING
                .matcher(text)
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .toList();
    }

    public static String removedFrom(String text) {
        return DISCLOSING.matcher(text).replaceAll(" ");
    }
}
