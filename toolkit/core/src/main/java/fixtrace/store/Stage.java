package fixtrace.store;

import fixtrace.io.Checksums;
import fixtrace.plugin.Part;
import java.nio.file.Path;
import java.util.StringJoiner;

/**
 * A step of the pipeline whose results can be kept.
 *
 * @param key all that the results depend on apart from code: versions, settings and the checksums of inputs
 * @param storable false if the results may depend on more than that, and so must not outlive the run
 */
public record Stage(String name, String key, boolean storable) {
    /** A stage that depends on the given parts, earlier stages, checksums and other settings. */
    public static Stage of(String name, int version, Object... inputs) {
        StringJoiner key = new StringJoiner(" ", "v" + version + " ", "");
        boolean storable = true;
        for (Object input : inputs) {
            if (input instanceof Part<?> part) {
                key.add(identity(part));
                storable &= part.isCacheable();
            } else if (input instanceof Stage stage) {
                key.add(stage.name + "(" + stage.key + ")");
                storable &= stage.storable;
            } else {
                key.add(input.toString());
            }
        }
        return new Stage(name, key.toString().strip(), storable);
    }

    /** The part's key, and the contents of any files that it names. Where those lie does not count, so an archive can hold copies. */
    public static String identity(Part<?> part) {
        String key = part.key();
        for (Path file : part.files()) {
            key = key.replace(file.toString(), String.valueOf(file.getFileName()));
        }
        return part.files().isEmpty() ? key : key + "+" + Checksums.ofTrees(part.files());
    }

    /** For results that can change while the key does not. The cache does not keep them, but an archive does. */
    public Stage forOneRun() {
        return new Stage(name, key, false);
    }

    String fileName() {
        return name.replaceAll("[^A-Za-z0-9]+", "-") + "-"
                + Checksums.of(name + " " + key).substring(0, 16);
    }
}
