package fixtrace.link;

import fixtrace.model.Commit;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The issue keys in a commit message (HERMES, Table I). */
public final class References {
    private static final Pattern JIRA = Pattern.compile("\\b[A-Z][A-Z0-9]++-\\d++");
    private static final Pattern JIRA_WITH_UNDERSCORE = Pattern.compile("\\b[A-Z][A-Z0-9]*+_[A-Z0-9_]*+-\\d++");
    private static final Pattern GITHUB = Pattern.compile("(?<![\\w.-])([\\w.-]++/[\\w.-]++)#(\\d++)|#(\\d++)");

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
        return JIRA_WITH_UNDERSCORE
                .matcher(commit.message())
                .results()
                .map(MatchResult::group)
                .distinct();
    }

    /** The text without keys, numbers and URLs, which would give a link away. */
    public static String removedFrom(String text) {
        return ReferenceCutter.removedFrom(text, JIRA);
    }
}
