package fixtrace.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import org.apache.commons.io.function.IOConsumer;

/** Writes a file so that readers see the old content or the new, never a part of either. */
public final class AtomicFile {
    private AtomicFile() {}

    public static void write(Path file, String text) {
        write(file, out -> out.write(text.getBytes(UTF_8)));
    }

    /** For a text that is too long to hold. */
    public static void writeText(Path file, IOConsumer<Writer> text) {
        write(file, bytes -> {
            try (Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8))) {
                text.accept(out);
            }
        });
    }

    public static void write(Path file, IOConsumer<OutputStream> content) {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        Path temporary = folder.resolve("." + UUID.randomUUID() + ".tmp");
        FileAccess.writing(file, () -> {
            Files.createDirectories(folder);
            try {
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(temporary))) {
                    content.accept(out);
                }
                Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
            } catch (UncheckedIOException e) {
                throw e.getCause();
            } finally {
                Files.deleteIfExists(temporary);
            }
        });
    }
}
