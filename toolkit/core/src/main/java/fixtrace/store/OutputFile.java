package fixtrace.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.google.common.io.MoreFiles;
import fixtrace.io.AtomicFile;
import fixtrace.io.Checksums;
import fixtrace.io.FileAccess;
import fixtrace.model.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Writes a command's single output file. Whatever was in its place is kept as {@code earlier-NAME}, unless it is our own
 * unedited output. A receipt in the cache tells that, so a lost cache costs a spare copy at most.
 */
public final class OutputFile {
    private OutputFile() {}

    /** Refuses now, rather than after the work, a place that no file can take. */
    public static void check(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new InputException(file + " is a folder or a device. Name a file to write.");
        }
    }

    /** Also refuses a name that has none of some endings, such as "csv" or "json.gz". */
    public static void check(Path file, String... endings) {
        String extension = MoreFiles.getFileExtension(file);
        if (Stream.of(endings)
                .noneMatch(
                        it -> it.equalsIgnoreCase(extension) || file.toString().endsWith("." + it))) {
            throw new InputException(
                    "Cannot write " + file + ". End its name in ." + String.join(" or .", endings) + ".");
        }
        check(file);
    }

    /** The writer must replace the file whole or not at all. {@code log} is told of a file that was kept. */
    public static void write(Path file, Consumer<Path> writer, Consumer<String> log) {
        check(file);
        if (Files.isSymbolicLink(file) || (file.toFile().length() > 0 && !Files.exists(receipt(file)))) {
            FileAccess.writing("a copy of " + file, () -> writeKeepingACopy(file, writer, log));
        } else {
            writer.accept(file);
        }

        AtomicFile.write(receipt(file), "");
    }

    private static void writeKeepingACopy(Path file, Consumer<Path> writer, Consumer<String> log) throws IOException {
        Path kept = Files.copy(file, earlier(file), NOFOLLOW_LINKS, StandardCopyOption.COPY_ATTRIBUTES);
        try {
            writer.accept(file);
        } finally {
            boolean unchanged =
                    Files.isSymbolicLink(kept) ? Files.isSymbolicLink(file) : Files.mismatch(kept, file) < 0;
            if (unchanged) {
                Files.delete(kept);
            } else {
                log.accept("The earlier " + file + " may hold your own work, and is kept as " + kept + ".");
            }
        }
    }

    /** An empty file, named after the output's path and contents. */
    private static Path receipt(Path file) {
        String name = Checksums.of(file.toAbsolutePath().normalize() + " " + Checksums.of(List.of(file)));
        return CacheFolder.fromEnvironment().resolve("written").resolve(name);
    }

    /** A free name beside a file, to keep it under. */
    public static Path earlier(Path file) {
        Path kept = file.resolveSibling("earlier-" + file.getFileName());
        for (int copy = 2; Files.exists(kept, NOFOLLOW_LINKS); copy++) {
            kept = file.resolveSibling("earlier-" + copy + "-" + file.getFileName());
        }
        return kept;
    }
}
