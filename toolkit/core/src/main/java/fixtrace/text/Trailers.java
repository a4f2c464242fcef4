package fixtrace.text;

import java.util.List;
import java.util.regex.Pattern;

/** The lines that tools add to commit messages. They say nothing of the change, and would make all messages alike. */
public final class Trailers {
    private static final Pattern TRAILER = Pattern.compile(
            "(?im)^[ \\t]*+(?:[a-z0-9.-]{1,60}-by:|change-id:|git-svn-id:|git-subtree-\\w++:|cc:|former-commit-id:|swift svn r\\d|\\(cherry picked from commit ).*+");

    private static final Pattern PICKED =
            Pattern.compile("(?i)\\bcherry[ -]?picked from(?: commit)?:?\\s++([0-9a-f]{7,40}+)\\b");

    private Trailers() {}

    /** The ids, perhaps cut short, of the commits that the message says this one was cherry-picked from. */
    public static List<String> pickedFrom(String message) {
        return Messages.found(PICKED, message);
    }

    public static String removedFrom(String message) {
        return TRAILER.matcher(message).replaceAll("").strip();
    }
}
