package fixtrace.plugin;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import fixtrace.model.InputException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** The plug-ins on the class path, and those of the jars added to it. */
public final class Registry {
    private static final List<Entry> ENTRIES = new ArrayList<>();

    /** A jar of plug-ins. Its checksum is in their keys, so a rebuilt jar never meets an old result. */
    public record Jar(String path, String sha256) {}

    /** @param jar empty for a plug-in on the class path */
    record Entry(Plugin<?> plugin, PluginProvider provider, Optional<Jar> jar) {
        boolean isBuiltIn() {
            return jar.isEmpty() && provider.getClass().getName().startsWith("fixtrace.");
        }

        boolean isCacheable() {
            return isBuiltIn() || provider.isCacheable();
        }
    }

    private Registry() {}

    private static synchronized List<Entry> entries() {
        if (ENTRIES.isEmpty()) {
            List<Entry> found = new ArrayList<>();
            for (PluginProvider provider : ServiceLoader.load(PluginProvider.class, Registry.class.getClassLoader())) {
                add(provider, Optional.empty(), found);
            }
            ENTRIES.addAll(found);
        }
        return List.copyOf(ENTRIES);
    }

    public static List<Plugin<?>> all() {
        return entries().stream().<Plugin<?>>map(Entry::plugin).toList();
    }

    public static List<Class<?>> savedTypes() {
        Stream<PluginProvider> providers = entries().stream().map(Entry::provider);
        return providers
                .distinct()
                .flatMap(provider -> provider.savedTypes().stream())
                .toList();
    }

    public static List<Jar> jars() {
        Stream<Jar> jars = entries().stream().flatMap(entry -> entry.jar().stream());
        return jars.distinct().toList();
    }

    /** Adds the plug-ins of a jar, in place of those that an earlier build of it added. If one is refused, none is added. */
    public static synchronized void load(Path file) {
        if (!Files.isRegularFile(file) || file.toString().matches(".*\\.(java|class)")) {
            throw new InputException(file + " is no jar. Check the path; docs/plugins.md shows how to make a jar.");
        }
        try {
            Jar jar = new Jar(
                    file.toAbsolutePath().normalize().toString(),
                    MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString());
            ClassLoader loader = new URLClassLoader(new URL[] {file.toUri().toURL()}, Registry.class.getClassLoader());
            List<PluginProvider> providers = ServiceLoader.load(PluginProvider.class, loader).stream()
                    .filter(provider -> loader.equals(provider.type().getClassLoader()))
                    .map(ServiceLoader.Provider::get)
                    .toList();
            if (providers.isEmpty()) {
                throw new InputException(
                        file + " offers no plug-ins. List your provider class in its META-INF/services/"
                                + PluginProvider.class.getName());
            }
            List<Entry> changed = new ArrayList<>(entries());
            changed.removeIf(entry ->
                    entry.jar().filter(old -> old.path().equals(jar.path())).isPresent());
            providers.forEach(provider -> add(provider, Optional.of(jar), changed));
            ENTRIES.clear();
            ENTRIES.addAll(changed);
        } catch (IOException | ServiceConfigurationError | LinkageError e) {
            String remedy =
                    "The jar must hold each class that its META-INF/services lists, compiled against this toolkit.";
            throw new InputException("Cannot load the plug-ins of " + file + ": " + e + ". " + remedy, e);
        }
    }

    private static void add(PluginProvider provider, Optional<Jar> jar, List<Entry> entries) {
        for (Plugin<?> plugin : provider.plugins()) {
            Optional<Entry> earlier = named(plugin.kind(), plugin.name(), entries);
            if (earlier.isPresent()) {
                String other = earlier.get().provider().getClass().getName();
                throw new InputException(provider.getClass().getName() + " offers the "
                        + plugin.kind().name() + " '" + plugin.name() + "', but " + other
                        + " already has one of that name. Give yours another.");
            }
            entries.add(new Entry(plugin, provider, jar));
        }
    }

    private static Optional<Entry> named(Kind<?> kind, String name, List<Entry> entries) {
        return entries.stream()
                .filter(entry -> entry.plugin().kind().equals(kind)
                        && entry.plugin().name().equalsIgnoreCase(name))
                .findFirst();
    }

    static Optional<Entry> entryOf(Plugin<?> plugin) {
        return entries().stream().filter(entry -> entry.plugin().equals(plugin)).findFirst();
    }

    public static List<String> names(Kind<?> kind) {
        Stream<Plugin<?>> ofKind = all().stream().filter(plugin -> plugin.kind().equals(kind));
        return ofKind.map(Plugin::name).toList();
    }

    /** Whether one of the toolkit's own parts has the name, in any letter case. */
    public static boolean isBuiltIn(Kind<?> kind, String name) {
        return named(kind, name, entries()).filter(Entry::isBuiltIn).isPresent();
    }

    @SuppressWarnings("unchecked") // equal kinds have the same type
    public static <T> Plugin<T> find(Kind<T> kind, Value name) {
        Entry found = named(kind, name.text(), entries()).orElseThrow(() -> {
            InputException unknown = name.unknown(kind.name(), name.text(), names(kind));
            return new InputException(unknown.getMessage() + whereElse(kind, name.text()));
        });
        return (Plugin<T>) found.plugin();
    }

    private static String whereElse(Kind<?> kind, String name) {
        for (Plugin<?> other : all()) {
            if (other.name().equalsIgnoreCase(name)) {
                return ". '" + other.name() + "' is a " + other.kind().name() + ", but a " + kind.name()
                        + " is needed here";
            }
        }
        String advice = InputException.advice(
                ". For one of your own, add --plugin with its jar.",
                ". A jar of your own needs Registry.load(path) first.");
        return jars().isEmpty() ? advice : "";
    }
}
