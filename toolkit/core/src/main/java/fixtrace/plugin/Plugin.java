package fixtrace.plugin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A named way to make a part.
 *
 * @param version tells apart what outlives a build: bundles, archives and saved models
 * @param factory makes the object from its settings; it should be quick, and leave heavy work until first use
 */
public record Plugin<T>(
        Kind<T> kind,
        String name,
        int version,
        String description,
        List<Setting<?>> settings,
        Function<Part<T>, T> factory) {
    public Plugin {
        settings = List.copyOf(settings);
    }

    /** Of version 1. The factory reads each of the settings by {@link Part#get(Setting)}. */
    public static <T> Plugin<T> of(
            Kind<T> kind, String name, String description, Function<Part<T>, T> factory, Setting<?>... settings) {
        return new Plugin<>(kind, name, 1, description, List.of(settings), factory);
    }

    public List<String> settingNames() {
        return settings.stream().map(Setting::name).toList();
    }

    /** Raise it when a change of the part moves what stored features and models rest on. */
    public Plugin<T> version(int other) {
        return new Plugin<>(kind, name, other, description, settings, factory);
    }

    /** The same plug-in under another name, with other defaults. */
    public Plugin<T> preset(String otherName, String otherDescription, Map<String, ?> defaults) {
        Map<String, Value> given = Value.of(defaults).respelt(settingNames());
        given.keySet().forEach(key -> Value.of(key).oneOf("key of the preset " + otherName, settingNames()));
        List<Setting<?>> changed = new ArrayList<>();
        for (Setting<?> setting : settings) {
            Value fallback = given.get(setting.name());
            changed.add(fallback == null ? setting : setting.orElse(fallback.content()));
        }
        return new Plugin<>(kind, otherName, version, otherDescription, changed, factory);
    }
}
