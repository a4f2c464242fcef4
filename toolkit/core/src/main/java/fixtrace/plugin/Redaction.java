package fixtrace.plugin;

import com.google.common.base.Strings;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;

/** Prepares what is written for others to read: a URL loses its user, password and token, and the home folder becomes {@code ~}. */
public final class Redaction {
    static final Path HOME = home();
    /** The pattern of a URL's user and password. A password may have a slash that nobody escaped, but digits before one are a port. */
    public static final String USER = "[^/]*|[^/:]++:(?!\\d*/).*";

    private static final Pattern WORD = Pattern.compile("\\S+");
    private static final Pattern CREDENTIALS =
            Pattern.compile("(?is)(?<=://)(" + USER + ")@|[?&][\\w-]*(token|password|secret|key|sig\\w*)=[\\w%.~+-]*");

    /** The home folder may be a link, as on many clusters. Java then gives the working folder by its real path. */
    private static final Pattern IN_HOME =
            Pattern.compile("(?<![\\w.~-])(" + Pattern.quote(Uncheck.get(HOME.toFile()::getCanonicalPath)) + "|"
                    + Pattern.quote(HOME.toString()) + ")(?![\\w-]|\\.\\w)");

    private Redaction() {}

    private static Path home() {
        String variable = File.separatorChar == '/' ? System.getenv("HOME") : "";
        return Path.of(Strings.isNullOrEmpty(variable) ? System.getProperty("user.home") : variable)
                .toAbsolutePath()
                .normalize();
    }

    public static String of(String text) {
        String open = WORD.matcher(text)
                .replaceAll(word -> Matcher.quoteReplacement(
                        CREDENTIALS.matcher(word.group()).replaceAll("")));
        return HOME.getParent() == null ? open : IN_HOME.matcher(open).replaceAll("~");
    }

    /** Every text in some maps and lists, keys included. */
    public static Object ofAll(Object value) {
        if (value instanceof Map<?, ?> map) {
            return ofAll(map);
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Redaction::ofAll).toList();
        }
        return value instanceof String text ? of(text) : value;
    }

    public static Map<String, Object> ofAll(Map<?, ?> map) {
        Map<String, Object> redacted = new LinkedHashMap<>();
        map.forEach((key, value) -> redacted.put(of(key.toString()), ofAll(value)));
        return redacted;
    }

    /** The way back, for a path: a leading {@code ~} is the home folder of whoever reads it. */
    public static String expanded(String path) {
        return path.matches("~([/\\\\].*)?") ? HOME + path.substring(1) : path;
    }
}
