package fixtrace.notebook.jupyter;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.experiment.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CourseTest {
    @TempDir
    Path folder;

    @Test
    void aStudentsCopyKeepsTheirWorkAndHasNoSolutions() throws IOException {
        Files.writeString(folder.resolve("02-hermes.ipynb"), "mine");

        Course.copy(Folders.fromEnvironment().notebooks(), folder);

        assertThat(folder.resolve("01-history.ipynb")).exists();
        assertThat(folder.resolve("02-hermes.ipynb")).hasContent("mine");
        assertThat(folder.resolve("solutions")).doesNotExist();
    }
}
