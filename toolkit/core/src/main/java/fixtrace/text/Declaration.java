package fixtrace.text;

import static fixtrace.text.Message.PATTERNS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;

/** What a message says of an earlier commit that it completes or repairs. The id may be cut short. */
public record Declaration(Kind kind, String id) {
    /** What the author says of the earlier commit. */
    public enum Kind {
        FOLLOWS,
        REPAIRS,
        MISSED;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A phrase stands this near to its id, with room for a commit's address. */
    private static final int REACH = 120;

    static List<Declaration> in(String message) {
        List<Declaration> found = new ArrayList<>();
        int endOfLast = -1;
        for (Matcher id = PATTERNS.get("commit-id").matcher(message); id.find(); ) {
            boolean listed = endOfLast >= 0 && PATTERNS.finds("between-ids", message.substring(endOfLast, id.start()));
            Optional<Kind> kind = listed
                    ? Optional.of(found.get(found.size() - 1).kind())
                    : kindAtEndOf(message.substring(Math.max(0, id.start() - REACH), id.start()));
            if (kind.isPresent()) {
                found.add(new Declaration(kind.get(), id.group().toLowerCase(Locale.ROOT)));
                endOfLast = id.end();
            }
        }
        return List.copyOf(found);
    }

    private static Optional<Kind> kindAtEndOf(String before) {
        Matcher phrase = PATTERNS.get("declaring-phrase").matcher(before);
        return phrase.find()
                ? Arrays.stream(Kind.values())
                        .filter(kind -> phrase.group(kind.label()) != null)
                        .findFirst()
                : Optional.empty();
    }
}
