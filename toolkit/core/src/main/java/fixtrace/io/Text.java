package fixtrace.io;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Locale;

/** Text that is the same in every locale. */
public final class Text {
    private Text() {}

    @FormatMethod
    public static String format(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}
