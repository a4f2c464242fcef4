package fixtrace.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.io.Resources;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.yaml.snakeyaml.Yaml;

/** A YAML file of regular expressions by name. A long one may take several lines, which are joined with nothing between. */
public final class Patterns {
    private final Map<String, Pattern> byName = new LinkedHashMap<>();

    /** Reads the file that ships beside a class. */
    public Patterns(Class<?> neighbour, String file) {
        Map<String, String> written = new Yaml()
                .load(Uncheck.<String>get(() -> Resources.toString(Resources.getResource(neighbour, file), UTF_8)));
        written.forEach((name, lines) -> byName.put(name, Pattern.compile(lines.replace("\n", ""))));
    }

    public Pattern get(String name) {
        return requireNonNull(byName.get(name), name);
    }

    /** Whether a pattern occurs anywhere in the text. */
    public boolean finds(String name, String text) {
        return get(name).matcher(text).find();
    }

    /** The name of the file's first pattern that occurs in the text. */
    Optional<String> firstFound(String text) {
        return byName.keySet().stream().filter(name -> finds(name, text)).findFirst();
    }

    /** Each match in lower case, or its first group if the pattern has groups. */
    public List<String> all(String name, String text) {
        return get(name)
                .matcher(text)
                .results()
                .map(match -> match.group(Math.min(1, match.groupCount())).toLowerCase(Locale.ROOT))
                .toList();
    }

    public String replace(String name, String text, String replacement) {
        return get(name).matcher(text).replaceAll(replacement);
    }
}
