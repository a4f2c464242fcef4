package fixtrace.link;

import fixtrace.model.Commit;
import java.util.BitSet;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The issue keys in a commit message (HERMES, Table I). */
public final class References {
    private static final Pattern JIRA = Pattern.compile("\\b[A-Z][A-Z0-9]++-\\d++");
    private static final Pattern JIRA_WITH_UNDERSCORE = Pattern.compile("\\b[A-Z][A-Z0-9]*+_[A-Z0-9_]*+-\\d++");
    private static final Pattern GITHUB = Pattern.compile("(?<![\\w.-])([\\w.-]++/[\\w.-]++)#(\\d++)|#(\\d++)");
    private static final Pattern SUBVERSION = Pattern.compile("(?im)^[ \\t]*+git-svn-id:.*+");
    private static final Pattern ADDRESS_OR_NUMBER = Pattern.compile("(?i)https?://\\S++|#\\d++");

    private References() {}

    /**
     * All that looks like a key, {@code UTF-8} included: only a tracker can tell which are real. A bare {@code #12}
     * belongs to the commit's own repository.
     */
    public static List<String> in(Commit commit) {
        Stream<String> jira = JIRA.matcher(commit.message()).results().map(MatchResult::group);
        Stream<String> github = GITHUB.matcher(commit.message())
                .results()
                .map(match -> match.group(1) == null ? commit.repo() + "#" + match.group(3) : match.group());
        return Stream.concat(jira, github).distinct().toList();
    }

    /** Keys such as {@code MY_SHOP-12}, which JIRA allows and the paper's pattern misses. */
    static Stream<String> withUnderscoreIn(Commit commit) {
        Matcher key = JIRA_WITH_UNDERSCORE.matcher(commit.message());
        return key.results().map(MatchResult::group).distinct();
    }

    /** The text without keys, numbers and URLs, which would give a link away. */
    public static String removedFrom(String text) {
        String keyless = replacedAround(text, JIRA, " ", "-");
        boolean converted = keyless.contains("-id:") || keyless.contains("-ID:");
        return replacedAround(
                converted ? SUBVERSION.matcher(keyless).replaceAll("") : keyless, ADDRESS_OR_NUMBER, "", "#", "://");
    }

    /** Replaces a pattern in the words that hold one of the marks. On a corpus, that is far quicker than searching all. */
    private static String replacedAround(String text, Pattern pattern, String replacement, String... marks) {
        BitSet marked = new BitSet();
        for (String mark : marks) {
            for (int at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
                marked.set(at);
            }
        }
        StringBuilder kept = new StringBuilder();
        Matcher matcher = pattern.matcher(text);
        int copied = 0;
        for (int start = marked.nextSetBit(0), end; start >= 0; start = marked.nextSetBit(end)) {
            end = start;
            while (start > 0 && !isSpace(text.charAt(start - 1))) {
                start--;
            }
            while (end < text.length() && !isSpace(text.charAt(end))) {
                end++;
            }
            matcher.region(start, end);
            while (matcher.find()) {
                kept.append(text.substring(copied, matcher.start())).append(replacement);
                copied = matcher.end();
            }
        }
        return copied == 0 ? text : kept + text.substring(copied);
    }

    private static boolean isSpace(char c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }
}
