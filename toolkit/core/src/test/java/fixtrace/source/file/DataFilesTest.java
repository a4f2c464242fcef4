package fixtrace.source.file;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DataFilesTest {
    @ParameterizedTest
    @ValueSource(strings = {"Acme/Shop", "acme/shop", "ACME/shop", "https://example.org/acme/SHOP.git"})
    void aCloneIsFoundInAnyLetterCase(String repo, @TempDir Path clones) throws IOException {
        new HistoryWriter(clones.resolve("Acme/Shop")).close();

        assertThat(DataFiles.clone(clones, repo).orElseThrow().toRealPath())
                .isEqualTo(clones.resolve("Acme/Shop").toRealPath());
    }
}
