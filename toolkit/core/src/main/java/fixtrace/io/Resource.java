package fixtrace.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import org.apache.commons.io.function.Uncheck;

/** Texts that ship in the toolkit's jars. */
public final class Resource {
    private Resource() {}

    /** The text of that name beside a class. */
    public static String text(Class<?> neighbour, String name) {
        return Uncheck.get(() -> Resources.toString(Resources.getResource(neighbour, name), UTF_8));
    }
}
