package fixtrace.bert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.learn.Example;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VectorFileTest {
    private static Example row(String id) {
        return new Example("acme/shop", List.of(id), "acme/shop", true, Instant.EPOCH, 1, 0, Set.of());
    }

    @Test
    void aRowGetsItsVectorAndOneThatHasNoneIsAnError(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("vectors.csv"), ",repo,commit,0,1\n0,acme/shop,abcdef1,0.5,-2\n");
        VectorFile view = new VectorFile(file);

        assertThat(view.of(row("abcdef1234")).asMap()).isEqualTo(Map.of("0", 0.5f, "1", -2f));
        assertThatThrownBy(() -> view.of(row("1234567"))).hasMessageContaining("has no vector for acme/shop 1234567");
    }
}
