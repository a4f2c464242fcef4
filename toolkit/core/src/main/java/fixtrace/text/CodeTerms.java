package fixtrace.text;

import com.google.common.collect.Lists;
import fixtrace.learn.Counts;
import fixtrace.learn.Counts.Term;
import fixtrace.model.Identifiers;
import java.util.List;
import java.util.regex.Pattern;

/** The names in a text that look like code. As with {@link Words}, a change here needs new versions of the views and linkers. */
public final class CodeTerms {
    /** The six patterns of the paper's Table II, rewritten to match the same tokens without backtracking. */
    private static final Pattern CODE_TERM = Pattern.compile(String.join(
            "|",
            "[A-Za-z]++[0-9]*+_.*+", // C notation: OPT_DRIVER
            "[A-Za-z]++[0-9]*+\\..++", // qualified name: options.add
            "[A-Za-z][^A-Z]*+[A-Z].*+", // camel case: OptionValidator
            "[A-Z0-9]++", // upper case: XOR
            "_++[A-Za-z0-9].++", // system variable: _cmdline
            "[A-Za-z]++::.++")); // reference: std::env

    private static final WordCache STEMS =
            new WordCache(name -> isCodeTerm(name) ? Lists.transform(Words.stems(name), Term::of) : List.of());

    private CodeTerms() {}

    /** Whether a token looks like code. */
    public static boolean isCodeTerm(String token) {
        return CODE_TERM.matcher(token).matches();
    }

    /** How often each stem occurs in the text's code terms. */
    public static Counts count(String text) {
        Counts counts = new Counts();
        Identifiers.forEachSpan(text, (start, end) -> {
            if (!isPlainWord(text, start, end)) {
                for (Term stem : STEMS.get(text, start, end)) {
                    counts.add(stem);
                }
            }
        });
        return counts;
    }

    /** Most names are a letter and then lower-case letters, which no pattern matches. */
    private static boolean isPlainWord(String text, int start, int end) {
        int at = start + 1;
        while (at < end && text.charAt(at) >= 'a') {
            at++;
        }
        return at == end && text.charAt(start) != '_';
    }
}
