package fixtrace.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

class LatexTextTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '@',
            value = {
                "α ≥ x² | \\ensuremath{\\alpha} \\ensuremath{\\geq} x\\ensuremath{{}^{2}}",
                "“a” – b | ``a'' -- b",
                "--all | -{\\kern0pt}-all",
                "Dvořák naïve ệ | Dvo\\v{r}\\'{a}k na\\\"{\\i}ve \\^{\\d{e}}",
                "e\u0301 | \\'{e}",
                "中😀 | {[}U+4E2D]\\hspace{0pt}{[}U+1F600]\\hspace{0pt}",
                "a\u0007b | a{[}U+0007]\\hspace{0pt}b"
            })
    void aSignIsTypesetOrShownByItsCodePoint(String text, String tex) {
        assertThat(LatexText.of(text)).isEqualTo(tex);
    }

    @Test
    void everyCharacterBecomesPrintableAscii() {
        assertThat(IntStream.range(0, 0x3100).mapToObj(Character::toString).map(LatexText::of))
                .allMatch(tex -> tex.matches("[ -~]+"));
    }

    @Test
    void captionsHeadingsCellsAndLabelsAreAllCovered() {
        String tex = Latex.table(Table.create("α\n\nβ", StringColumn.create("γ", "words ≥ 1")));

        assertThat(tex)
                .matches("[\n -~]+")
                .contains(
                        "\\caption{\\ensuremath{\\alpha}  \\ensuremath{\\beta}.}",
                        "\\label{tab:u03b1-u03b2}",
                        "\\gamma",
                        "\\geq");
    }
}
