package fixtrace.store;

import static java.util.Objects.requireNonNullElse;

import fixtrace.io.AtomicFile;
import fixtrace.io.Checksums;
import fixtrace.io.FileAccess;
import fixtrace.model.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Decides which files of a results folder are ours to replace: those that still have the checksum that we wrote down. The
 * folder holds its own ledger, so that it can be moved or committed.
 */
public final class Ledger {
    private static final String FILE = ".fixtrace";

    /** Format 1 has no heading, and a bare name on each line. */
    private static final String HEADING = "# fixtrace ledger, format 2";

    private static final Pattern LINE = Pattern.compile("(?:(\\p{XDigit}{64})  )?(?!\\.\\.?$)([^/\\\\]+)");
    private static final String UNKNOWN = "";

    private final Path folder;
    private final Path file;

    /** By name. It is unknown for a subfolder, for a file whose writing was cut off, and for any file of format 1. */
    private final Map<String, String> checksums = new LinkedHashMap<>();

    /** The ledger in a folder of results. */
    public Ledger(Path folder) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new InputException(folder + " is a file, but results need a folder. Choose another with --out.");
        }
        this.folder = folder;
        this.file = folder.resolve(FILE);
        List<String> lines = Files.exists(file) ? FileAccess.reading(file, () -> Files.readAllLines(file)) : List.of();
        for (String text : lines) {
            Matcher line = LINE.matcher(text);
            if (text.startsWith("# ") && !text.equals(HEADING)) {
                throw new InputException(
                        file + " was written by a newer fixtrace. Use that, or choose another folder.");
            }
            if (!text.equals(HEADING) && line.matches()) {
                checksums.put(line.group(2), requireNonNullElse(line.group(1), UNKNOWN));
            }
        }
    }

    public List<String> names() {
        return List.copyOf(checksums.keySet());
    }

    /** Refuses if any of the names is taken by something that we did not write, or that has been edited since. */
    public void check(Collection<String> names) {
        for (String name : names) {
            Path path = folder.resolve(name);
            String written = checksums.get(name);
            boolean empty = Files.isRegularFile(path) && path.toFile().length() == 0;
            if (!Files.exists(path) || empty || UNKNOWN.equals(written)) {
                continue;
            }
            if (written == null || !written.equals(checksum(path))) {
                String fault = written == null
                        ? " exists, and fixtrace has no record of writing it."
                        : " has been edited since fixtrace wrote it.";
                throw new InputException(path + fault + " Move or delete it, or write somewhere else.");
            }
        }
    }

    /**
     * Makes way for files or subfolders, and lists them before they are written, so that a killed run leaves nothing unlisted.
     * A file of ours that may or may not have been edited is kept, under a name that starts with {@code earlier-}.
     */
    public void claim(Collection<String> names) throws IOException {
        check(names);
        for (String name : names) {
            if (UNKNOWN.equals(checksums.get(name)) && Files.isRegularFile(folder.resolve(name))) {
                Files.move(folder.resolve(name), OutputFile.earlier(folder.resolve(name)));
            }
            checksums.put(name, UNKNOWN);
        }
        save();
    }

    /** Notes what the files that we have just written hold. */
    public void sign(Collection<String> names) {
        names.forEach(name -> checksums.put(name, checksum(folder.resolve(name))));
        save();
    }

    /** Deletes files of ours. */
    public void delete(Collection<String> names) throws IOException {
        claim(names);
        for (String name : names) {
            Files.deleteIfExists(folder.resolve(name));
            checksums.remove(name);
        }
        save();
    }

    private static String checksum(Path path) {
        return Files.isRegularFile(path) ? Checksums.of(List.of(path)) : UNKNOWN;
    }

    private void save() {
        StringBuilder text = new StringBuilder(HEADING + "\n");
        checksums.forEach((name, sum) -> text.append((sum.equals(UNKNOWN) ? name : sum + "  " + name) + "\n"));
        AtomicFile.write(file, text.toString());
    }
}
