package fixtrace.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Table;
import com.google.common.collect.Tables;
import com.google.common.io.Resources;
import java.util.LinkedHashMap;
import org.apache.commons.io.function.Uncheck;

/** Texts that ship in the toolkit's jars. */
public final class Resource {
    private Resource() {}

    /** The text of that name beside a class. */
    public static String text(Class<?> neighbour, String name) {
        return Uncheck.get(() -> Resources.toString(Resources.getResource(neighbour, name), UTF_8));
    }

    /** A YAML file of that name beside a class, with texts by section and key, in the order of the file. */
    public static Table<String, String, String> sections(Class<?> neighbour, String name) {
        Table<String, String, String> texts = Tables.newCustomTable(new LinkedHashMap<>(), LinkedHashMap::new);
        for (var section : YamlFile.parse(text(neighbour, name)).map().entrySet()) {
            section.getValue().map().forEach((key, value) -> texts.put(section.getKey(), key, value.text()));
        }
        return texts;
    }
}
