package fixtrace.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.io.AtomicFile;
import fixtrace.model.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file that a test writes itself has no receipt, like one from another machine or from before the cache was deleted. */
class OutputFileTest {
    @TempDir
    Path folder;

    private final List<String> log = new ArrayList<>();

    private Path write(String text) {
        Path file = folder.resolve("out.csv");
        OutputFile.write(file, to -> AtomicFile.write(to, text), log::add);
        return file;
    }

    @Test
    void theSameOutputWithoutAReceiptLeavesNoCopy() throws IOException {
        Files.writeString(folder.resolve("out.csv"), "one");
        write("one");
        assertThat(write("two")).hasContent("two");
        assertThat(folder.toFile().list()).containsExactly("out.csv");
        assertThat(log).isEmpty();
    }

    @Test
    void everyUnknownFileIsKeptUnderANameOfItsOwn() throws IOException {
        Files.writeString(folder.resolve("out.csv"), "mine");
        Files.writeString(write("one"), "edited");
        assertThat(write("two")).hasContent("two");
        assertThat(folder.resolve("earlier-out.csv")).hasContent("mine");
        assertThat(folder.resolve("earlier-2-out.csv")).hasContent("edited");
        assertThat(log).hasSize(2);
    }

    @Test
    void aLinkIsKeptAndWhatItLeadsToIsNotTouched() throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.csv"), "mine");
        Files.createSymbolicLink(folder.resolve("out.csv"), mine);
        assertThat(write("one")).hasContent("one");
        assertThat(mine).hasContent("mine");
        assertThat(folder.resolve("earlier-out.csv")).isSymbolicLink().hasContent("mine");
    }

    @Test
    void aFailedWriteChangesNothing() throws IOException {
        Path file = Files.writeString(folder.resolve("out.csv"), "mine");
        assertThatThrownBy(() -> OutputFile.write(
                        file,
                        to -> {
                            throw new InputException("failed");
                        },
                        log::add))
                .hasMessage("failed");
        assertThat(file).hasContent("mine");
        assertThat(folder.toFile().list()).containsExactly("out.csv");
    }

    @Test
    void aFolderIsRefused() throws IOException {
        Files.createDirectory(folder.resolve("out.csv"));
        assertThatThrownBy(() -> write("one")).hasMessageContaining("is a folder");
    }
}
