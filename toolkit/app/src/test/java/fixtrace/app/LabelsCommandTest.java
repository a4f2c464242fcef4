package fixtrace.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabelsCommandTest {
    @TempDir
    Path folder;

    @Test
    void recordsThatNameNoCommitAreAnErrorAndWriteNothing() throws IOException {
        Path record = Files.writeString(folder.resolve("a.json"), "{\"id\": \"CVE-2020-0001\"}");
        Path labels = folder.resolve("labels.csv");

        Run run = Run.of("data", "labels", record, "--out", labels);

        assertThat(run.status()).isEqualTo(2);
        assertThat(labels).doesNotExist();
        assertThat(Run.of("data", "labels", record, "--others", "-1", "--out", labels)
                        .err())
                .contains("--others must be 0 or more");
    }
}
