package fixtrace.text;

import java.util.regex.Pattern;

/** The lines that tools add to a message, such as {@code Signed-off-by:}. Views and linkers depend on what counts as one. */
public final class Trailers {
    private static final Pattern TRAILER = Pattern.compile(
            "(?im)^[ \\t]*+(?:[a-z0-9.-]{1,60}-by:|change-id:|git-svn-id:|git-subtree-\\w++:|cc:|former-commit-id:|swift svn r\\d|\\(cherry picked from commit ).*+");

    private Trailers() {}

    /** The message without them. They would make all messages alike. */
    public static String removedFrom(String message) {
        return TRAILER.matcher(message).replaceAll("").strip();
    }
}
