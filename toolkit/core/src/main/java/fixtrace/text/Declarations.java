package fixtrace.text;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a message says of an earlier commit that it completes or repairs. */
public final class Declarations {
    /** What the author says of the earlier commit. */
    public enum Kind {
        FOLLOWS("follow(?:s|ing)?[ -]?ups?|amend(?:s|ment|ing)?|fix-?ups?|addendum|complet(?:es|ing)|continuation"),
        REPAIRS("fix(?:es)?:|fix(?:es|ed)?(?= (?:commit )?[0-9a-f]{7})|regress\\w*+|introduced|broken?|caused|fallout"),
        MISSED("missed|missing (?:from|in)|forgot\\w*+|incomplete|overlooked|left-?overs?");

        private final Pattern beforeId;

        Kind(String phrases) {
            String between =
                    "(?:[\\s:,(\\[`'\"]++|(?:to|of|for|from|in|by|on|with|since|after|the|my|commit|change|fix|revision|rev|previous|earlier)\\b|https?://\\S*/commit/)*+";
            this.beforeId = Pattern.compile("(?i)\\b(?:" + phrases + ")" + between + "\\z");
        }

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** What a message says of another commit, whose id may be cut short. */
    public record Declaration(Kind kind, String id) {}

    private static final Pattern ID = Pattern.compile("\\b(?=[a-fA-F]*+\\d)[0-9a-fA-F]{7,40}+\\b");
    private static final Pattern AUTOSQUASH = Pattern.compile("(?:(?:fixup|squash|amend)! )++(.+)");
    private static final Pattern MORE_IDS = Pattern.compile("(?:[\\s,&]|and|commit)++");

    private static final Pattern QUOTE_ON_ITS_OWN_LINE =
            Pattern.compile("(?<=[0-9a-f]{7})[ \\t]*+\\n[ \\t]*+(?=\\(?\")");

    /** A phrase stands this near to its id, with room for a commit's address. */
    private static final int REACH = 120;

    private Declarations() {}

    /** The commits that it names after a phrase such as "follow-up to" or "Fixes:". */
    public static List<Declaration> in(String message) {
        List<Declaration> found = new ArrayList<>();
        int endOfLast = -1;
        for (Matcher id = ID.matcher(message); id.find(); ) {
            boolean listed = endOfLast >= 0
                    && MORE_IDS.matcher(message)
                            .region(/* start= */ endOfLast, /* end= */ id.start())
                            .matches();
            Optional<Kind> kind = listed
                    ? Optional.of(found.get(found.size() - 1).kind())
                    : kind(message.substring(Math.max(0, id.start() - REACH), id.start()));
            if (kind.isPresent()) {
                found.add(new Declaration(kind.get(), id.group().toLowerCase(Locale.ROOT)));
                endOfLast = id.end();
            }
        }
        return found;
    }

    private static Optional<Kind> kind(String before) {
        return Arrays.stream(Kind.values())
                .filter(kind -> kind.beforeId.matcher(before).find())
                .findFirst();
    }

    /** The subject that follows {@code fixup!}, {@code squash!} or {@code amend!}. */
    public static Optional<String> fixedUp(String subject) {
        Matcher match = AUTOSQUASH.matcher(subject);
        return match.matches() ? Optional.of(match.group(1)) : Optional.empty();
    }

    /**
     * The message without the lines that name a commit. Where such a line was wrapped, the phrase before it and the rest of
     * a quoted subject go too.
     */
    public static String removedFrom(String message) {
        List<String> lines = new ArrayList<>(message.lines().toList());
        boolean inQuote = false;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            Matcher id = ID.matcher(line);
            boolean names = id.find();
            if (names
                    && i > 0
                    && kind(line.substring(0, id.start())).isEmpty()
                    && kind(lines.get(i - 1) + " " + line.substring(0, id.start()))
                            .isPresent()) {
                lines.set(i - 1, "");
            }
            if (names || inQuote || fixedUp(line).isPresent()) {
                lines.set(i, "");
            }
            inQuote = names && CharMatcher.is('"').countIn(line) % 2 == 1;
        }
        return String.join("\n", lines);
    }

    /** The message as a dataset of follow-ups shows it. It has no blank lines, since they would mark where a declaration stood. */
    public static String hiddenIn(String message) {
        String joined =
                QUOTE_ON_ITS_OWN_LINE.matcher(withoutBlankLines(message)).replaceAll(" ");
        return withoutBlankLines(removedFrom(joined));
    }

    private static String withoutBlankLines(String text) {
        return text.lines().filter(line -> !line.isBlank()).collect(joining("\n"));
    }
}
