package fixtrace.plugin;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A setting of a plug-in.
 *
 * @param fallback the default, as a user would write it; null if the setting is required
 * @param reader checks and converts what the user wrote
 */
public record Setting<V>(String name, @Nullable Object fallback, String help, Function<Value, V> reader) {
    /** In a map by name, it stands for every name that is not there. */
    public static final String ALL = "all";

    public static Setting<String> text(String name, @Nullable String fallback, String help) {
        return new Setting<>(name, fallback, help, Value::text);
    }

    /** A file or folder, or nothing. */
    public static Setting<Optional<Path>> path(String name, String help) {
        return new Setting<>(
                name, "", help, value -> value.text().isEmpty() ? Optional.empty() : Optional.of(value.path()));
    }

    /** One of some words; the first is the default. */
    public static Setting<String> choice(String name, String help, String... choices) {
        List<String> valid = List.of(choices);
        String listed = help + " (" + String.join(", ", valid) + ")";
        return new Setting<>(name, choices[0], listed, value -> value.oneOf("value of " + name, valid));
    }

    public static Setting<Boolean> flag(String name, boolean fallback, String help) {
        return new Setting<>(name, fallback, help, Value::isYes);
    }

    /** A value outside the bounds, which are inclusive, is refused when it is read. */
    public static Setting<Double> number(String name, double fallback, double min, double max, String help) {
        return new Setting<>(name, fallback, help, value -> {
            if (value.number() < min || value.number() > max) {
                throw value.error(name + " must be from " + PlainValues.number(min) + " to " + PlainValues.number(max)
                        + ", not " + value.text());
            }
            return value.number();
        });
    }

    public static Setting<Integer> integer(String name, int fallback, int min, int max, String help) {
        Function<Value, Double> inRange = number(name, fallback, min, max, help).reader();
        return new Setting<>(name, fallback, help, value -> {
            double number = inRange.apply(value);
            if (number != Math.rint(number)) {
                throw value.error(name + " must be a whole number, not " + value.text());
            }
            return (int) number;
        });
    }

    /** Another part, written by its name or with settings of its own. */
    public static <T> Setting<Part<T>> part(String name, Kind<T> kind, @Nullable Object fallback, String help) {
        return new Setting<>(name, fallback, help, kind::read);
    }

    /** A value that the plug-in checks itself. */
    public static Setting<Value> free(String name, @Nullable Object fallback, String help) {
        return new Setting<>(name, fallback, help, value -> value);
    }

    /** This setting with another default. */
    public Setting<V> orElse(Object other) {
        return new Setting<>(name, other, help, reader);
    }

    /** A list of values of this setting, without repeats. */
    public Setting<List<V>> listed(@Nullable List<?> fallbacks) {
        return new Setting<>(name, fallbacks, help, value -> {
            List<V> values = value.list().stream().map(reader).toList();
            if (values.stream().map(PlainValues::of).distinct().count() < values.size()) {
                throw value.error(name + " has an entry twice. Remove one.");
            }
            return values;
        });
    }

    /** A map from the names of parts to values of this setting. A single value is one for {@link #ALL}. */
    public Setting<Map<String, V>> byName(Kind<?> kind, Map<String, ?> fallbacks) {
        return new Setting<>(name, fallbacks, help, value -> {
            Map<String, V> values = new TreeMap<>();
            (value.isMap() ? value : value.child(Map.of(ALL, value)))
                    .respelt(Registry.names(kind))
                    .forEach((key, entry) -> values.put(key, reader.apply(entry)));
            return values;
        });
    }
}
