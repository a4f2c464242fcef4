package fixtrace.text;

import java.util.List;
import java.util.regex.Pattern;

/**
 * The lines that tools add to commit messages. They say nothing of the change, and would make all messages alike. Nearly every
 * view and linker leaves them out, so like {@link Words}, this cannot change unless all their versions do.
 */
public final class Trailers {
    private static final Pattern TRAILER = Pattern.compile(
            "(?im)^[ \\t]*+(?:[a-z0-9.-]{1,60}-by:|change-id:|git-svn-id:|git-subtree-\\w++:|cc:|former-commit-id:|swift svn r\\d|\\(cherry picked from commit ).*+");

    private Trailers() {}

    static List<String> in(String message) {
        return TRAILER.matcher(message)
                .results()
                .map(line -> line.group().strip())
                .toList();
    }

    public static String removedFrom(String message) {
        return TRAILER.matcher(message).replaceAll("").strip();
    }
}
