package fixtrace.plugin;

import java.util.List;
import java.util.Map;

/** A role that a part can play, such as learner or linker. Names are unique within a kind. */
public record Kind<T>(String name) {
    /** The registered part of this name, with its default settings. */
    public Part<T> named(String part) {
        return read(Value.of(part));
    }

    /** An object of the caller's own, such as a lambda. Results that depend on it are never cached or replayed. */
    public Part<T> adHoc(String part, T object) {
        return Part.adHoc(this, part, unused -> object);
    }

    /** Reads a name, or a map of {@code use: name} and settings. */
    @SuppressWarnings("unchecked") // the kind of a ready part is checked
    public Part<T> read(Value value) {
        if (value.content() instanceof Part<?> part) {
            if (!part.kind().equals(this)) {
                throw value.error(part.name() + " is a " + part.kind().name() + ", but a " + name + " is needed here");
            }
            return (Part<T>) part;
        }
        return value.isMap() ? read(value, "use") : Part.of(Registry.find(this, value), Map.of(), value);
    }

    /** Reads a map in which {@code nameKey} names the part and the other keys are its settings. */
    public Part<T> read(Value value, String nameKey) {
        Map<String, Value> settings = value.respelt(List.of(nameKey));
        Value part = settings.remove(nameKey);
        if (part == null) {
            throw value.error("'" + nameKey + "' is missing. Add it with the name of a " + name + ": "
                    + String.join(", ", Registry.names(this)));
        }
        Plugin<T> plugin = Registry.find(this, part);
        return Part.of(plugin, value.child(settings).respelt(plugin.settingNames()), value);
    }
}
