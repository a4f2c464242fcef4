package fixtrace.link;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The issues that a message names, as people type them and as trackers read them. Experiments use the paper's narrower
 * {@link References} instead.
 */
public final class Mentions {
    private static final Pattern LINK = Pattern.compile(
            "(?i)<a\\s[^<>]{0,200}?href=[\"']([^\"'<>]++)[^<>]*+>[^<>]*+</a>|\\[[^\\[\\]]*+]\\((https?://[^()\\s]++)\\)");
    private static final Pattern ADDRESS = Pattern.compile("(?i)https?://[^\\s<>\"]++");
    private static final Pattern ISSUE_ADDRESS =
            Pattern.compile("(?i)://[^/]++/(\\S+?/[^/]++)(?:/-)?/issues/(\\d++)(?!\\w)");
    private static final Pattern TICKET_ADDRESS =
            Pattern.compile("(?i)(?:/browse/|/issues/|selectedIssue=)([a-z]\\w*+-\\d++)");

    /** Code, a line of a stack trace, an entity, and a colour. */
    private static final Pattern NO_NUMBERS = Pattern.compile(
            "(?im)"
                    + String.join(
                            "|",
                            "(?s:```.*?```)|`[^`\\n]*+`",
                            "(?:^[ \\t>*]*+|\\bframe )#\\d++:?[ \\t]++(?:0x|/|\\{main}|\\[internal|[\\w.:<>$~]++ ?\\(.*\\)(?: at | from |$))",
                            "&#\\d++;",
                            "(?:colou?rs?|background|border|fill|stroke|shade|gr[ae]y|hex)\\b(?:(?!fix|close|resolve|see|issue)[^\\n#(]){0,25}+#(?:\\d{3}|\\d{6})\\b(?: to #\\d++)?"));

    private static final Pattern TRACE = Pattern.compile("(?m)^\\s*+#0\\s");
    private static final Pattern FRAME = Pattern.compile("(?m)(?<=\\n)[ \\t]*+#\\d++\\s");

    private static final Pattern NUMBER = Pattern.compile("(?i)(?:"
            + String.join(
                    "|",
                    "(?<![\\w./-])(?<repo>[\\w.-]++(?:/[\\w.-]++)++)#",
                    "(?<![\\w#])#",
                    "(?<![a-z0-9])(?:(?:issues?|bugs?|fix(?:e[sd])?|close[sd]?|resolve[sd]?|gh)#|gh-|issues?[ _/-])")
            + ")(?<number>[1-9]\\d{0,8}+)(?![\\da-z]|\\.\\d)");

    /** A merged branch such as {@code fix/12-cart} or {@code 12-cart}, as GitHub names one that is made from an issue. */
    private static final Pattern BRANCH =
            Pattern.compile("(?i)\\AMerge .*?(?: from \\S+?/|branch ')(?:\\S+/)?([1-9]\\d{0,8}+)[_-][a-z]{2}");

    private static final Pattern KEY =
            Pattern.compile("(?<![A-Za-z0-9])(?=([A-Za-z]\\w{0,40}+)-(\\d++)(?![A-Za-z]|\\.\\d))");
    private static final Pattern CLOSING =
            Pattern.compile("(?i)\\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\\s*+(?:issue\\s*+|bug\\s*+)?[\\[(]?$");
    private static final Pattern PULL_REQUEST = Pattern.compile("(?i)(?:\\b(?:pull request|pr|pull|merge)\\s*+|\\()$");
    private static final int LOOK_BACK = 30;

    /**
     * One reference.
     *
     * @param sure it is surely meant as an issue, so that a tracker which lacks it is incomplete
     */
    private record Mention(String key, int position, boolean closing, boolean sure) {}

    private final Corpus corpus;
    private final boolean oneRepository;
    private final Map<String, String> projects = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** @param oneRepository all commits come from one repository, so a lone tracker is its own, whatever the two are called */
    public Mentions(Corpus corpus, boolean oneRepository) {
        this.corpus = corpus;
        this.oneRepository = oneRepository;
        corpus.projects().forEach(project -> projects.put(project, project));
    }

    /**
     * The keys that a message names in the corpus's projects, whether or not it has those issues. One after a closing word
     * comes first, then one that the corpus has, and otherwise the earlier.
     */
    public List<String> in(String message, String repo) {
        String text = ADDRESS.matcher(LINK.matcher(message).replaceAll(" $1$2 "))
                .replaceAll(address -> Matcher.quoteReplacement(named(address.group())));
        return Stream.concat(keys(text).stream(), numbers(text, repo).stream())
                .filter(mention -> mention.sure() || corpus.find(mention.key()).isPresent())
                .sorted(Comparator.comparing((Mention mention) -> !mention.closing())
                        .thenComparing(mention -> corpus.find(mention.key()).isEmpty())
                        .thenComparing(Mention::position))
                .map(Mention::key)
                .distinct()
                .toList();
    }

    /** The issue that an address leads to, written as a key; nothing for any other address. */
    private static String named(String address) {
        Matcher issue = ISSUE_ADDRESS.matcher(address);
        Matcher ticket = TICKET_ADDRESS.matcher(address);
        return issue.find() ? issue.group(1) + "#" + issue.group(2) : ticket.find() ? ticket.group(1) : "";
    }

    /** In lower case, {@code kafka-2} may be a version, so it counts only if there is such an issue. */
    private List<Mention> keys(String text) {
        List<Mention> found = new ArrayList<>();
        for (MatchResult match : KEY.matcher(text).results().toList()) {
            String project = projects.get(match.group(1));
            if (project != null) {
                boolean closing = follows(CLOSING, text, match.start());
                boolean capitals = match.group(1).equals(match.group(1).toUpperCase(Locale.ROOT));
                found.add(new Mention(project + "-" + match.group(2), match.start(), closing, closing || capitals));
            }
        }
        return found;
    }

    /** Pull requests share their numbers with issues and are in no export, so a number that may be one's counts only if there is such an issue. */
    private List<Mention> numbers(String message, String repo) {
        String text = blanked(NO_NUMBERS, TRACE.matcher(message).find() ? blanked(FRAME, message) : message);
        String own = corpus.trackerOf(repo, oneRepository);
        List<Mention> found = new ArrayList<>();
        for (Matcher match = NUMBER.matcher(text); match.find(); ) {
            String written = match.group("repo");
            String project = projects.get(written == null || written.equalsIgnoreCase(repo) ? own : written);
            if (project != null) {
                boolean closing =
                        follows(CLOSING, text, match.start()) || follows(CLOSING, text, match.start("number") - 1);
                boolean sure = closing || !follows(PULL_REQUEST, text, match.start());
                found.add(new Mention(project + "#" + match.group("number"), match.start(), closing, sure));
            }
        }
        Matcher branch = BRANCH.matcher(text);
        if (projects.containsKey(own) && branch.find()) {
            found.add(new Mention(own + "#" + branch.group(1), branch.start(1), false, false));
        }
        return found;
    }

    private static boolean follows(Pattern words, String text, int position) {
        return words.matcher(text)
                .region(Math.max(0, position - LOOK_BACK), position)
                .useTransparentBounds(true)
                .find();
    }

    private static String blanked(Pattern pattern, String text) {
        return pattern.matcher(text)
                .replaceAll(match -> " ".repeat(match.group().length()));
    }
}
