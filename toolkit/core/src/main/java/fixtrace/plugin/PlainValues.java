package fixtrace.plugin;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reduces the values of settings to maps, lists and scalars. */
public final class PlainValues {
    private PlainValues() {}

    public static Object of(Object value) {
        return of(value, Part::plain, Path::toString);
    }

    /** Reduces a value for a file, in which each path has the given name. */
    public static Object naming(Function<Path, String> names, Object value) {
        return of(value, part -> naming(names, part.written()), names);
    }

    /**
     * A path that starts with {@code ./} if it lies in the folder, and so means the same in a copy of the folder. One that would
     * lead through the home folder stays whole, for {@link Redaction} to find.
     */
    public static String path(Path base, Path path) {
        boolean throughHome = path.startsWith(Redaction.HOME) && !base.startsWith(Redaction.HOME);
        return path.startsWith(base) && !throughHome
                ? "./" + base.relativize(path).toString().replace(File.separatorChar, '/')
                : path.toString();
    }

    static Object of(Object value, Function<Part<?>, Object> parts, Function<Path, ?> paths) {
        if (value instanceof Part<?> part) {
            return parts.apply(part);
        }
        if (value instanceof Path path) {
            return paths.apply(path);
        }
        if (value instanceof Value written) {
            return of(written.content(), parts, paths);
        }
        if (value instanceof Optional<?> optional) {
            return optional.map(present -> of(present, parts, paths)).orElse("");
        }
        if (value instanceof List<?> list) {
            return list.stream().map(element -> of(element, parts, paths)).toList();
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, Object> plain = new LinkedHashMap<>();
            map.forEach((key, entry) -> plain.put(key.toString(), of(entry, parts, paths)));
            return plain;
        }
        return value instanceof Double number ? number(number) : value.toString();
    }

    /** A number without exponent or trailing zeros. */
    public static String number(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    /** The outermost parts inside a value. */
    static Stream<Part<?>> partsIn(Object value) {
        Stream.Builder<Part<?>> found = Stream.builder();
        of(value, found::add, Path::toString);
        return found.build();
    }

    /** The paths inside a value, at any depth. */
    static List<Path> pathsIn(Object value) {
        List<Path> paths = new ArrayList<>();
        of(value, part -> paths.addAll(pathsIn(part.settings())), paths::add);
        return paths;
    }

    /** A value as it would be written in an experiment file. */
    public static String flow(Object written) {
        Object value = of(written);
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> entry.getKey() + ": " + flow(entry.getValue()))
                    .sorted(Comparator.comparing(entry -> entry.startsWith("use:") ? "" : entry))
                    .collect(joining(", ", "{", "}"));
        }
        if (value instanceof List<?> list) {
            return list.stream().map(PlainValues::flow).collect(joining(", ", "[", "]"));
        }
        return value.equals("") ? "''" : value.toString();
    }
}
