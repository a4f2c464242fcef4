package fixtrace.plugin;

import com.google.common.primitives.Doubles;
import fixtrace.model.InputException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/**
 * Something that a user wrote, in a file or in code, before it has been checked: a scalar, list, map or ready part.
 * It remembers where it was written, so that a complaint about it can say so.
 *
 * @param file null for a value given in code
 */
public record Value(Object content, @Nullable Path file, int line) {
    public static Value of(Object content) {
        return new Value(content, null, 0).child(content);
    }

    /** The error to throw about this value. */
    public InputException error(String problem) {
        return new InputException(file == null ? problem : file + ":" + line + ": " + problem);
    }

    /** The error with this value's place, unless it names a place in the file already. */
    InputException placed(InputException error) {
        String message = String.valueOf(error.getMessage());
        return file == null || message.startsWith(file + ":") ? error : error(message);
    }

    /** The error for a name that is none of the valid ones. It suggests the nearest. */
    public InputException unknown(String what, String name, Collection<String> valid) {
        if (valid.isEmpty()) {
            return error("unknown " + what + " '" + name + "'. There are none here; remove it.");
        }
        var distance = LevenshteinDistance.getDefaultInstance();
        String typed = name.toLowerCase(Locale.ROOT);
        String nearest = Collections.min(
                valid, Comparator.comparing(other -> distance.apply(typed, other.toLowerCase(Locale.ROOT))));
        List<String> containing = valid.stream()
                .filter(other -> other.toLowerCase(Locale.ROOT).endsWith("-" + typed))
                .limit(3)
                .toList();
        String meant = containing.isEmpty() ? nearest : String.join("' or '", containing);
        return error("unknown " + what + " '" + name + "'. Did you mean '" + meant + "'? Valid: "
                + String.join(", ", valid));
    }

    public boolean isMap() {
        return content instanceof Map;
    }

    public boolean isList() {
        return content instanceof List;
    }

    public String text() {
        if (isMap() || isList()) {
            throw error("expected a single value, but found a " + (isMap() ? "map" : "list"));
        }
        return content.toString();
    }

    public double number() {
        Double number = Doubles.tryParse(text());
        if (number == null || !Double.isFinite(number)) {
            throw error("expected a number such as 0.5, but found '" + text() + "'");
        }
        return number;
    }

    /** One of the ways in which people spell yes and no. */
    public boolean isYes() {
        return switch (text().strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "1", "1.0", "pos" -> true;
            case "false", "no", "0", "0.0", "neg" -> false;
            default -> throw error("'" + text() + "' is neither yes nor no. Write true/false, yes/no, 1/0 or pos/neg.");
        };
    }

    /** A path, relative to the file that this value was written in, or after {@code ~} to the home folder. */
    public Path path() {
        try {
            String path = Redaction.expanded(text());
            return (file == null ? Path.of(path) : file.resolveSibling(path))
                    .toAbsolutePath()
                    .normalize();
        } catch (InvalidPathException e) {
            throw error("this is not a path: " + e.getReason());
        }
    }

    /** The elements of a list. A single value counts as a list of one. */
    public List<Value> list() {
        return content instanceof List<?> list ? list.stream().map(this::child).toList() : List.of(this);
    }

    /** The entries of a map, in their order. */
    public Map<String, Value> map() {
        if (!(content instanceof Map<?, ?> map)) {
            throw error("expected 'key: value' entries, but found " + (isList() ? "a list" : "'" + content + "'"));
        }
        Map<String, Value> entries = new LinkedHashMap<>();
        map.forEach((key, value) -> entries.put(key.toString(), child(value)));
        return entries;
    }

    /** The entries of a map, with those keys that are among the known ones spelt as they are there. */
    public Map<String, Value> respelt(Collection<String> known) {
        Map<String, Value> entries = new LinkedHashMap<>();
        map().forEach((key, value) -> {
            if (entries.put(spelt(key, known), value) != null) {
                throw value.error("the key '" + key + "' is given twice. Remove one.");
            }
        });
        return entries;
    }

    /** The entries of a map that may only have the given keys. */
    public Map<String, Value> map(Collection<String> keys) {
        Map<String, Value> entries = respelt(keys);
        entries.forEach((key, value) -> value.child(key).oneOf("key", keys));
        return entries;
    }

    /** Letter case does not count: a name as the valid ones spell it, or the name itself if it is none of them. */
    public static String spelt(String name, Collection<String> valid) {
        return valid.contains(name)
                ? name
                : valid.stream().filter(name::equalsIgnoreCase).findFirst().orElse(name);
    }

    /** The one of the valid names that this is, in any letter case. */
    public String oneOf(String what, Collection<String> valid) {
        String name = spelt(text(), valid);
        if (!valid.contains(name)) {
            throw unknown(what, name, valid);
        }
        return name;
    }

    /** Other content at this value's place. */
    public Value child(Object other) {
        return other instanceof Value value ? value : new Value(other, file, line);
    }
}
