package fixtrace.text;

import java.util.List;
import java.util.regex.Pattern;

/** What a message says of the commit that it undoes. */
public final class Reverts {
    private static final Pattern OF_COMMIT = Pattern.compile("(?i)\\breverts?(?: commit)?:?\\s++([0-9a-f]{7,40}+)\\b");
    private static final Pattern SUBJECT = Pattern.compile(
            "(?i)(?:\\[[^\\]]*+]\\s*+|\\S+:\\s++|[a-z]++-\\d++\\s++)?(?:revert(?:s|ed|ing)?|back(?:ed|ing)? ?out)\\b");

    private Reverts() {}

    /** The ids, perhaps cut short, that it says it reverts. */
    public static List<String> idsIn(String message) {
        return Messages.found(OF_COMMIT, message);
    }

    public static boolean isRevert(String message) {
        return SUBJECT.matcher(message).lookingAt()
                || OF_COMMIT.matcher(message).find();
    }
}
