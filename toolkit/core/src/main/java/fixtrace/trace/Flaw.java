package fixtrace.trace;

import fixtrace.io.Resource;
import fixtrace.io.YamlFile;
import fixtrace.learn.SparseVector;
import fixtrace.plugin.Value;
import fixtrace.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A class of vulnerabilities. It bridges two vocabularies: an advisory says "cross-site scripting", and its fix says "escape". */
record Flaw(String name, Pattern inAdvisory, String wordsOfFixes) {
    private static final List<Flaw> ALL = new ArrayList<>();

    /** What a fix of any class may say. */
    static final SparseVector ALARM = Words.count(
                    "security vulnerability cve ghsa attack attacker exploit malicious crafted reported credit fuzz asan poc huntr advisory fork")
            .hashed();

    static {
        YamlFile.parse(Resource.text(Flaw.class, "frozen-flaws.yaml")).map().forEach((name, written) -> {
            List<Value> parts = written.list();
            ALL.add(new Flaw(
                    name, Pattern.compile(parts.get(0).text()), parts.get(1).text()));
        });
    }

    /** Those that a text names. */
    static List<Flaw> in(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return ALL.stream()
                .filter(flaw -> flaw.inAdvisory.matcher(lower).find())
                .toList();
    }

    static SparseVector wordsOfFixes(List<Flaw> flaws) {
        return Words.count(flaws.stream().map(Flaw::wordsOfFixes).toArray(String[]::new))
                .hashed();
    }
}
