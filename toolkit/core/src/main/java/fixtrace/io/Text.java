package fixtrace.io;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Locale;

/** Text that is the same in every locale. */
public final class Text {
    private static final String DOTS = "...";

    private Text() {}

    @FormatMethod
    public static String format(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }

    /** Without the characters that would steer a terminal or reorder a line. */
    public static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cf}]", " ");
    }

    /** The text, or if it is longer than so many characters its start and three dots. No character is cut in half. */
    public static String shortened(String text, int most) {
        if (text.length() <= most) {
            return text;
        }
        int end = most - DOTS.length();
        return text.substring(0, Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end) + DOTS;
    }
}
