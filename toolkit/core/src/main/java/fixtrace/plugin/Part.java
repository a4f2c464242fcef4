package fixtrace.plugin;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import fixtrace.model.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A plug-in with a value for each of its settings: an immutable description of an object, which can be changed,
 * written as YAML and used as a cache key. Parts nest, so a whole system is one part.
 */
public final class Part<T> {
    private final Plugin<T> plugin;
    private final Map<String, Object> values;
    private final Map<String, Value> given;
    private final Value source;
    private final @Nullable UUID adHoc;
    private final Optional<Registry.Entry> origin;
    private final List<Path> files;
    private @Nullable T object;
    private List<Long> filesWhenMade = List.of();

    private Part(
            Plugin<T> plugin,
            Map<String, Object> values,
            Map<String, Value> given,
            Value source,
            @Nullable UUID adHoc) {
        this.given = given;
        this.plugin = plugin;
        this.values = values;
        this.source = source;
        this.adHoc = adHoc;
        this.origin = Registry.entryOf(plugin);
        this.files = PlainValues.pathsIn(values);
    }

    static <T> Part<T> of(Plugin<T> plugin, Map<String, Value> given, Value source) {
        given.forEach((path, value) -> setting(plugin, path, value));
        Map<String, Object> values = new LinkedHashMap<>();
        for (Setting<?> setting : plugin.settings()) {
            Value value = given.get(setting.name());
            if (value == null) {
                if (setting.fallback() == null) {
                    throw source.error(plugin.name() + " needs the key '" + setting.name() + "': " + setting.help());
                }
                value = source.child(setting.fallback());
            }
            values.put(setting.name(), setting.reader().apply(value));
        }
        Part<T> part = new Part<>(plugin, values, given, source, null);
        for (String path : Sets.filter(given.keySet(), key -> key.contains("."))) {
            part = part.with(path, requireNonNull(given.get(path)));
        }
        return part;
    }

    /** A part that no plug-in offers. What depends on it is never cached or replayed. */
    public static <T> Part<T> adHoc(Kind<T> kind, String name, Function<Part<T>, T> factory) {
        return new Part<>(Plugin.of(kind, name, "", factory), Map.of(), Map.of(), Value.of(name), UUID.randomUUID());
    }

    /** The setting with which a path such as {@code learner.c} begins. */
    private static Setting<?> setting(Plugin<?> plugin, String path, Value value) {
        String name = Splitter.on('.').splitToList(path).get(0);
        List<String> names = plugin.settingNames();
        return plugin.settings().get(names.indexOf(value.child(name).oneOf("key of " + plugin.name(), names)));
    }

    public String name() {
        return plugin.name();
    }

    public String description() {
        return plugin.description();
    }

    public Kind<T> kind() {
        return plugin.kind();
    }

    /** The object that this part describes. It is made once, and again if a file that its settings name has changed. */
    public synchronized T get() {
        List<Long> now = new ArrayList<>();
        for (Path file : files) {
            now.add(file.toFile().lastModified());
            now.add(file.toFile().length());
        }
        if (object == null || !now.equals(filesWhenMade)) {
            try {
                object = plugin.factory().apply(this);
            } catch (InputException e) {
                throw source.placed(e);
            }
            filesWhenMade = now;
        }
        return object;
    }

    /** The files and folders that its settings name, nested parts' included, as far as they exist. */
    public List<Path> files() {
        return files.stream().filter(Files::exists).toList();
    }

    /** The part, this or a nested one, whose own settings name one of the {@link #files}. */
    public Part<?> readerOf(Path file) {
        Optional<Part<?>> nested = PlainValues.partsIn(values)
                .filter(part -> part.files.contains(file))
                .findFirst();
        return nested.isPresent() ? nested.get().readerOf(file) : this;
    }

    @SuppressWarnings("unchecked") // the setting's own reader made the value
    public <V> V get(Setting<V> setting) {
        return (V) requireNonNull(values.get(setting.name()), setting.name());
    }

    /** The value of a setting that the plug-in need not have. */
    public <V> Optional<V> find(Setting<V> setting) {
        return values.containsKey(setting.name()) ? Optional.of(get(setting)) : Optional.empty();
    }

    /** The value of each setting, by name. */
    public Map<String, Object> settings() {
        return Collections.unmodifiableMap(values);
    }

    /** The error to throw about this part; it names the place where the part was written. */
    public InputException error(String problem) {
        return source.error(problem);
    }

    /** A function that calls this part. If the part is a user's and throws, the failure names it and its input. */
    public <I, R> Function<I, R> blamed(Function<I, R> call, Function<I, String> nameOfInput) {
        return input -> {
            try {
                return call.apply(input);
            } catch (RuntimeException e) {
                boolean plain = isBuiltIn() || e instanceof InputException;
                throw plain ? e : new PartFailure(this, nameOfInput.apply(input), e);
            }
        };
    }

    /** The file that it was written in, if any. */
    public Optional<Path> writtenIn() {
        return Optional.ofNullable(source.file());
    }

    /** The place where a setting was written, to complain about it. */
    public Value where(Setting<?> setting) {
        return given.getOrDefault(setting.name(), source);
    }

    /** A copy with one setting changed. Dots reach into nested parts, lists of parts and maps: {@code learner.c}. */
    public Part<T> with(String path, Object value) {
        Value given = Value.of(value);
        int dot = path.indexOf('.');
        Setting<?> setting = setting(plugin, path, given);
        Value whole = dot < 0 ? given : given.child(changed(get(setting), path.substring(dot + 1), given));
        Map<String, Object> copy = new LinkedHashMap<>(values);
        copy.put(setting.name(), setting.reader().apply(whole));
        return new Part<>(plugin, copy, this.given, source, null);
    }

    private static Object changed(Object nested, String path, Value value) {
        if (nested instanceof Part<?> part) {
            return part.with(path, value);
        }
        if (nested instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new LinkedHashMap<>(map);
            List<String> keys = map.keySet().stream().map(Object::toString).toList();
            copy.put(Value.spelt(path, keys), value);
            return copy;
        }
        if (nested instanceof List<?> list) {
            List<Object> copy = new ArrayList<>(list);
            for (int i = 0; i < copy.size(); i++) {
                if (copy.get(i) instanceof Part<?> part
                        && path.matches("(?is)" + Pattern.quote(part.name()) + "\\..*")) {
                    copy.set(i, part.with(path.substring(part.name().length() + 1), value));
                    return copy;
                }
            }
        }
        throw value.error("there is no setting '" + path + "' inside " + PlainValues.of(nested)
                + InputException.advice(
                        ". './fixtrace list' shows the settings.", ". help(system) shows the settings."));
    }

    /** False if an ad hoc part is anywhere inside: such a part has no description that could be run again. */
    public boolean isReplayable() {
        return adHoc == null && PlainValues.partsIn(values).allMatch(Part::isReplayable);
    }

    /** Whether it is one of the toolkit's own. */
    public boolean isBuiltIn() {
        return origin.filter(Registry.Entry::isBuiltIn).isPresent();
    }

    /** Whether its output is known to depend on nothing but code, settings and {@link #files}. */
    public boolean isCacheable() {
        return origin.filter(Registry.Entry::isCacheable).isPresent()
                && PlainValues.partsIn(values).allMatch(Part::isCacheable);
    }

    /** Names the part, its version and its settings, the same in every build. The contents of its {@link #files} are not in it. */
    public String key() {
        String code = origin.flatMap(Registry.Entry::jar)
                .map(jar -> "#" + jar.sha256())
                .orElseGet(() -> Pins.departure(plugin));
        return name() + "@" + (adHoc == null ? plugin.version() + code : adHoc)
                + (values.isEmpty() ? "" : PlainValues.of(values, Part::key, Path::toString));
    }

    /** The name and all settings as maps, lists and scalars, which {@link Kind#read(Value)} reads back. */
    public Object plain() {
        return PlainValues.of(written());
    }

    Object written() {
        if (values.isEmpty()) {
            return name();
        }
        Map<String, Object> all = new LinkedHashMap<>(Map.of("use", name()));
        all.putAll(values);
        return all;
    }

    @Override
    public String toString() {
        return plain().toString();
    }
}
