package fixtrace.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

class TableFileTest {
    @TempDir
    Path folder;

    private String written(String name) throws IOException {
        Table table = Table.create(
                "Commits",
                StringColumn.create("subject", "a|b & c_d", ""),
                DoubleColumn.create("score", 0.25, Double.NaN),
                BooleanColumn.create("fix", new boolean[] {true, false}));
        TableFile.write(table, folder.resolve(name));
        return Files.readString(folder.resolve(name));
    }

    @Test
    void jsonKeepsTypesAndGivesNullForWhatIsMissing() throws IOException {
        assertThat(written("t.jsonl").lines())
                .containsExactly(
                        "{\"fix\":true,\"score\":0.25,\"subject\":\"a|b & c_d\"}",
                        "{\"fix\":false,\"score\":null,\"subject\":null}");
    }

    @Test
    void textStaysTextInMarkdownAndLatex() throws IOException {
        assertThat(written("t.md")).contains("a\\|b", "0.250");
        assertThat(written("t.TEX")).contains("\\& c\\_d", "0.250");
    }
}
