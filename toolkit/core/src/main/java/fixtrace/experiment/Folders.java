package fixtrace.experiment;

import fixtrace.model.InputException;
import fixtrace.store.CacheFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * Where things are.
 *
 * @param home the checkout or unpacked distribution, which holds {@code experiments/}
 * @param data the source data
 * @param clones one Git repository per project name
 * @param isDownloaded the source data is what {@code data get} brought, rather than a folder that the user named
 */
public record Folders(Path home, Path cache, Path data, Path clones, boolean isDownloaded) {
    /** What {@code data get} must be asked for, to bring each file of the source data. */
    private static final Map<String, String> DOWNLOADS = Map.ofEntries(
            Map.entry("sap-commits.jsonl.gz", "commits"),
            Map.entry("issues", "issues"),
            Map.entry("advisories/records.jsonl.gz", "tracing"),
            Map.entry("supplements/pairs.csv", "clones"),
            Map.entry("supplements/projects.csv", "clones"));

    /** From the property {@code fixtrace.home} and the variables {@code FIXTRACE_HOME}, {@code _CACHE}, {@code _DATA} and {@code _CLONES}. */
    public static Folders fromEnvironment() {
        Path cache = CacheFolder.fromEnvironment();
        String home = CacheFolder.variable("FIXTRACE_HOME").map(Path::toString).orElse("");
        Optional<Path> data = existing("FIXTRACE_DATA");
        Path clones = existing("FIXTRACE_CLONES").orElse(cache.resolve("clones"));
        Path chosen = Path.of(System.getProperty("fixtrace.home", home)).toAbsolutePath();
        return new Folders(chosen.normalize(), cache, data.orElse(cache.resolve("data")), clones, data.isEmpty());
    }

    private static Optional<Path> existing(String variable) {
        Optional<Path> folder = CacheFolder.variable(variable);
        if (folder.isPresent() && !Files.isDirectory(folder.get())) {
            throw new InputException(variable + " names " + folder.get()
                    + ", which is not a folder. Correct it, or unset it to use the bundled features.");
        }
        return folder;
    }

    /** How to get a file of the source data that a run cannot read. */
    String remedyFor(String name) {
        if (Files.exists(data.resolve(name))) {
            return "The copy that 'data get' brought differs from the bundle's data, and gives other scores. To use it, set FIXTRACE_DATA="
                    + data;
        }
        if (!DOWNLOADS.containsKey(name)) {
            return "It is not in " + data + ", and is no download. Set FIXTRACE_DATA to a folder that has it";
        }
        String command = "'./fixtrace data get " + DOWNLOADS.get(name) + "'";
        return isDownloaded
                ? "It is not in " + data + ". Run " + command + ", or set FIXTRACE_DATA to a folder that has it"
                : "It is not in " + data + ". Put it there, or unset FIXTRACE_DATA and run " + command;
    }

    public Path experiments() {
        return home.resolve("experiments");
    }

    public Path notebooks() {
        return home.resolve("notebooks");
    }

    public Path bundle() {
        return experiments().resolve("data");
    }
}
