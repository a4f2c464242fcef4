package fixtrace.text;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Whether two commit messages say the same, and whether that means anything. */
public final class Messages {
    private static final int FEWEST_WORDS = 3;
    private static final Pattern WORD = Pattern.compile("\\p{IsHan}|[^\\s\\p{IsHan}]++");
    private static final Pattern ISSUE_KEY = Pattern.compile("[a-z]-\\d{2}|#\\d|\\d{5}");

    /** What Git and GitHub write on their own, whatever the change is. */
    private static final Pattern STOCK = Pattern.compile(
            "merge commit from fork|merge (remote(-tracking)? )?branch \\S++( (of|into) \\S++){0,2}|apply suggestions from code review|add files via upload");

    private Messages() {}

    /** The first group of each match, in lower case. */
    public static List<String> found(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(match -> match.group(1).toLowerCase(Locale.ROOT))
                .toList();
    }

    /**
     * What the copies of a commit keep of its message: the subject, or if that is trivial all but the trailers, without letter
     * case and layout. Empty if that is trivial too.
     */
    public static Optional<String> gist(String message) {
        String text = Trailers.removedFrom(message);
        return unlessTrivial(text.lines().findFirst().orElse("")).or(() -> unlessTrivial(text));
    }

    /** Unrelated commits share a tool's stock phrase, or under three words with no issue's key or number among them. */
    private static Optional<String> unlessTrivial(String text) {
        String plain = CharMatcher.whitespace().trimAndCollapseFrom(text, ' ').toLowerCase(Locale.ROOT);
        boolean saysEnough = WORD.matcher(plain).results().limit(FEWEST_WORDS).count() == FEWEST_WORDS
                || ISSUE_KEY.matcher(plain).find();
        return saysEnough && !STOCK.matcher(plain).matches() ? Optional.of(plain) : Optional.empty();
    }
}
