package fixtrace.text;

/**
 * A line of a diff, to show.
 *
 * @param number in the file before the commit for a removed line, and after it for the others; 0 if it has none
 * @param path the file that it belongs to
 */
public record DiffLine(Mark mark, String path, int number, String text) {
    public enum Mark {
        FILE("# "),
        HUNK("@@ "),
        CONTEXT(" "),
        REMOVED("-"),
        ADDED("+");

        private final String sign;

        Mark(String sign) {
            this.sign = sign;
        }
    }

    public boolean changes() {
        return mark == Mark.ADDED || mark == Mark.REMOVED;
    }

    @Override
    public String toString() {
        return mark.sign + text;
    }
}
