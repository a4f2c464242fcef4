package fixtrace.source.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.model.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvFileTest {
    @TempDir
    Path folder;

    private List<String> read(String text) throws IOException {
        return CsvFile.read(Files.writeString(folder.resolve("a.csv"), text), "id", "label").stream()
                .map(line -> line.get("id") + "=" + line.flag("label"))
                .toList();
    }

    private List<Double> numbers(String separator, String cells) throws IOException {
        String text = ("score/" + cells + "/").replace("/", separator + "id\n");
        return CsvFile.read(Files.writeString(folder.resolve("a.csv"), text), "id", "score").stream()
                .map(line -> line.number("score"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "; | 0,9/-0,125/,5 | [0.9, -0.125, 0.5]",
                "; | 0.9/1.234 | [0.9, 1.234]",
                "; | 1,234/0,5/1.234 | [1.234, 0.5, 1234.0]",
                "; | 1,234/0.5 | [1234.0, 0.5]",
                "; | 1.234,5/1 234,5/1.234.567 | [1234.5, 1234.5, 1234567.0]",
                "; | 1,5E-03/−2/12,5 %/1'000 | [0.0015, -2.0, 0.125, 1000.0]",
                ", | 1.234/7 | [1.234, 7.0]",
                ", | 0.30000000000000004/+1e-5 | [0.30000000000000004, 1.0E-5]",
                ", | \"0,9\"/\"1,234.5\" | [0.9, 1234.5]"
            })
    void aNumberIsReadWithEitherDecimalMark(String separator, String cells, String values) throws IOException {
        assertThat(numbers(separator, cells)).hasToString(values);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "; | 7/1,234 | a.csv:3: column 'score': '1,234' may have a decimal mark or a separator of thousands",
                "; | 1.234/7 | '1.234' may have",
                "; | 0,5/0.5/1,234 | '1,234' may have",
                "; | 1,2,3 | expected a number",
                "; | NaN | expected a number",
                "; | 1e999 | expected a number",
                "; | 5f | expected a number",
                ", | 0,9 | numbers with a decimal comma"
            })
    void aNumberThatIsInDoubtIsRefused(String separator, String cells, String message) {
        assertThatThrownBy(() -> numbers(separator, cells))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,label\n0012345,true\n12e3456,false\n#NA,true\n",
                "id;label\n0012345;1,0\n12e3456;0,00\n#NA;1.00",
                "sep=;\r\nid;label\r\n0012345;true\r\n12e3456;false\r\n#NA;true",
                "My labels, \"draft\n\n\"id\"|\"label\"\n0012345|true\n12e3456|false\n#NA|true",
                "\uFEFFID;Label\r\n0012345;1\r\n;\r\n12e3456;0\r\n\r\n#NA;1",
                "\nlabel\tnote\tid\nYES\ta,b\t0012345\nneg\t\t 12e3456 \npos\t\t\"#NA\"\n"
            })
    void theWayAFileWasSavedChangesNothing(String text) throws IOException {
        assertThat(read(text)).containsExactly("0012345=true", "12e3456=false", "#NA=true");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "id,verdict/1,true | a.csv:1: no row at the top names the columns id, label",
                "My labels//id,label/1,maybe | a.csv:4: column 'label'",
                "id,label/1,true/2,maybe | a.csv:3: column 'label': 'maybe' is neither yes nor no",
                "id,label/1, | a.csv:2: the cell 'label' is empty",
                "id,label/1,true,x | a.csv:2: the row has more cells",
                "id,label/\"1,true | Cannot read"
            })
    void aMistakeIsNamedWithItsLine(String text, String message) {
        assertThatThrownBy(() -> read(text.replace('/', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"follow_up", "Follow-up", "Follow Up"})
    void theWordsOfAColumnsNameMayBeJoinedInAnyWay(String name) throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), name + "\nabc\n");
        assertThat(CsvFile.read(file, "follow_up").get(0).get("follow_up")).isEqualTo("abc");
    }
}
