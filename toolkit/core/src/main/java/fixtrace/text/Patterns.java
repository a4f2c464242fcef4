package fixtrace.text;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import fixtrace.io.Resource;
import fixtrace.io.YamlFile;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** A YAML file of regular expressions by name. A long one may take several lines, which are joined with nothing between. */
public final class Patterns {
    private final Map<String, Pattern> byName;

    /** Reads the file that ships beside a class. */
    public Patterns(Class<?> neighbour, String file) {
        byName = Map.copyOf(Maps.transformValues(
                YamlFile.parse(Resource.text(neighbour, file)).map(),
                lines -> Pattern.compile(lines.text().replace("\n", ""))));
    }

    public Pattern get(String name) {
        return requireNonNull(byName.get(name), name);
    }

    /** Whether a pattern occurs anywhere in the text. */
    public boolean finds(String name, String text) {
        return get(name).matcher(text).find();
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
