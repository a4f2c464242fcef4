package fixtrace.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.StringReader;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.Uncheck;

/**
 * The digests of what the built-in views and linkers gave when their versions were last raised. The bundle and saved
 * models know such a part by its version alone, so one that no longer matches its pin must not pass for it.
 */
final class Pins {
    private static final Properties PINNED = Uncheck.get(Pins::read);
    private static final Map<Plugin<?>, String> DEPARTURES = new ConcurrentHashMap<>();

    /** The plug-in's name in {@code pins.properties}. */
    static String name(Plugin<?> plugin) {
        return plugin.kind().name() + "." + plugin.name() + "@" + plugin.version();
    }

    static Optional<String> pinned(Plugin<?> plugin) {
        return Optional.ofNullable(PINNED.getProperty(name(plugin)));
    }

    /** The digest of a {@link Probed} plug-in's output, by default and with each of its flags turned over. */
    static String digest(Plugin<?> plugin) {
        Part<?> standard = Part.of(plugin, Map.of(), Value.of(plugin.name()));
        StringBuilder output = new StringBuilder(((Probed) standard.get()).probe());
        standard.settings().forEach((setting, value) -> {
            if (value instanceof Boolean flag) {
                output.append(((Probed) standard.with(setting, !flag).get()).probe());
            }
        });
        return Hashing.sha256().hashString(output, UTF_8).toString().substring(0, 16);
    }

    /** What to add to the plug-in's key: nothing, unless its code has been edited since it was pinned. */
    static String departure(Plugin<?> plugin) {
        return pinned(plugin)
                .map(pin -> DEPARTURES.computeIfAbsent(plugin, unused -> {
                    String digest = digest(plugin);
                    return digest.equals(pin) ? "" : "-edited-" + digest;
                }))
                .orElse("");
    }

    private static Properties read() throws IOException {
        Properties pins = new Properties();
        pins.load(new StringReader(Resources.toString(Resources.getResource(Pins.class, "pins.properties"), UTF_8)));
        return pins;
    }
}
