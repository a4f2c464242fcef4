package fixtrace.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PatchTest extends WrittenHistory {
    private Patch adding(String path, String text) throws IOException {
        return Patch.of(repository.commit(writer.commit("Add", Map.of(path, text), start)));
    }

    @Test
    void whiteSpaceNeverCountsAndFoldersOnlyForTheId() throws IOException {
        Patch patch = adding("a/x.c", "f(a, b);\n}\ng();\n");
        Patch moved = adding("b/x.c", "f(a, b);\n}\ng();\n");

        assertThat(adding("a/x.c", "  f(a,b);\n}\n\tg();\n").id()).isEqualTo(patch.id());
        assertThat(moved.id()).isNotEqualTo(patch.id());
        assertThat(moved.overlap(patch)).isEqualTo(1);
        assertThat(adding("a/x.c", "f(a, b);\n}\nh();\n").overlap(patch)).isEqualTo(1.0 / 3);
        assertThat(adding("a/y.c", "f(a, b);\n").overlap(patch)).isZero();
    }
}
