package fixtrace.text;

import static fixtrace.text.Message.PATTERNS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;

/**
 * Where a message may name an issue, as people type it and as trackers read it.
 *
 * @param project as written: {@code SHOP}, {@code acme/shop}, or empty for the commit's own repository
 * @param number with its sign: {@code -12} or {@code #12}
 * @param closing it follows a word such as "fixes"
 * @param sure it is surely meant as an issue, unlike {@code kafka-2}, which may be a version, or a number that may be a pull
 *     request's
 */
public record IssueMention(String project, String number, int position, boolean closing, boolean sure) {
    private static final int LOOK_BACK = 30;

    static List<IssueMention> in(String message) {
        String text = PATTERNS.get("address")
                .matcher(PATTERNS.replace("link", message, " $1$2 "))
                .replaceAll(address -> Matcher.quoteReplacement(keyOf(address.group())));
        List<IssueMention> found = new ArrayList<>();
        addKeys(text, found);
        addNumbers(blanked("no-numbers", PATTERNS.finds("trace", text) ? blanked("frame", text) : text), found);
        found.sort(Comparator.comparing(IssueMention::position));
        return List.copyOf(found);
    }

    /** The issue that an address leads to, written as a key; nothing for any other address. */
    private static String keyOf(String address) {
        Matcher issue = PATTERNS.get("issue-address").matcher(address);
        Matcher ticket = PATTERNS.get("ticket-address").matcher(address);
        return issue.find() ? issue.group(1) + "#" + issue.group(2) : ticket.find() ? ticket.group(1) : "";
    }

    private static void addKeys(String text, List<IssueMention> found) {
        for (Matcher key = PATTERNS.get("issue-key").matcher(text); key.find(); ) {
            String project = key.group(1);
            boolean closing = follows("closing", text, key.start());
            boolean capitals = project.equals(project.toUpperCase(Locale.ROOT));
            found.add(new IssueMention(project, "-" + key.group(2), key.start(), closing, closing || capitals));
        }
    }

    private static void addNumbers(String text, List<IssueMention> found) {
        for (Matcher match = PATTERNS.get("issue-number").matcher(text); match.find(); ) {
            String project = match.group("repo") == null ? "" : match.group("repo");
            boolean closing =
                    follows("closing", text, match.start()) || follows("closing", text, match.start("number") - 1);
            boolean sure = closing || !follows("before-a-request", text, match.start());
            found.add(new IssueMention(project, "#" + match.group("number"), match.start(), closing, sure));
        }
        Matcher branch = PATTERNS.get("issue-branch").matcher(text);
        if (branch.find()) {
            found.add(new IssueMention("", "#" + branch.group(1), branch.start(1), false, false));
        }
    }

    private static boolean follows(String words, String text, int position) {
        Matcher before = PATTERNS.get(words).matcher(text).useTransparentBounds(true);
        return before.region(Math.max(0, position - LOOK_BACK), position).find();
    }

    private static String blanked(String pattern, String text) {
        return PATTERNS.get(pattern).matcher(text).replaceAll(match -> " ".repeat(match.end() - match.start()));
    }
}
