package fixtrace.store;

import fixtrace.io.Checksums;
import fixtrace.io.FileAccess;
import fixtrace.io.Json;
import fixtrace.model.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The bundle's table of contents.
 *
 * @param inputs the checksum of each source file that the bundle was computed from
 */
public record Manifest(int format, Map<String, String> inputs, List<Entry> stages) {
    static final String FILE = "manifest.json";
    static final int FORMAT = 1;
    static final Manifest EMPTY = new Manifest(FORMAT, Map.of(), List.of());

    public record Entry(String file, String name, String key, int rows, long bytes, String sha256) {}

    /** The manifest in a folder; an empty one if the folder has none. */
    public static Manifest read(Path bundle) {
        Path file = bundle.resolve(FILE);
        try {
            Manifest manifest = Files.exists(file) ? Json.MAPPER.readValue(file.toFile(), Manifest.class) : EMPTY;
            FileAccess.checkFormat(file, manifest.format, FORMAT);
            return manifest;
        } catch (IOException e) {
            throw damaged(file, e);
        }
    }

    /** Checks each file of a bundle against its checksum, and returns how many there are. */
    public static int verify(Path bundle) {
        List<Entry> stages = read(bundle).stages();
        if (stages.isEmpty()) {
            throw damaged(bundle.resolve(FILE), new IOException("it is missing"));
        }
        for (Entry stage : stages) {
            Path file = bundle.resolve(stage.file());
            if (!Checksums.of(List.of(file)).equals(stage.sha256())) {
                throw damaged(file, new IOException("it has been changed"));
            }
        }
        return stages.size();
    }

    static InputException damaged(Path file, IOException cause) {
        String remedy = "Restore it with 'git checkout experiments/data', or unpack the archive again.";
        return new InputException("Cannot read the bundle's file " + file, cause, remedy);
    }
}
