package fixtrace.trace;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Strings;
import fixtrace.advisory.OsvRecord;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamedVersionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        A flaw in Shop before 1.2.3 allows much. | 1.2.3 |
        Shop 1.x before 1.4.2, 2.0 before 2.0.1, and 3.0.0 through 3.0.4 | 1.4.2 2.0.1 | 3.0.4
        Prior to versions 3.7.15, 3.8.2 and v4.0.6, a user can. | 3.7.15 3.8.2 4.0.6 |
        Shop before 6.9.9-5 and 7.x before 7.0.6-5 | 6.9.9-5 7.0.6-5 |
        In Shop 0.8.0 there is a leak. It is fixed in 0.9.0rc1. | 0.9.0rc1 | 0.8.0
        Version 4.5.1 contains a patch for this issue. | 4.5.1 |
        Shop <= 2.14.1 is affected, see https://example.org/9.9.9 | | 2.14.1
        Not affected versions: shop < 7.7 and shop >= 7.86.0 | 7.86.0 |
        In Shop less than or equal to 2.0.0 | | 2.0.0
        Shop < 2.15 is affected. | 2.15 |
        """)
    void proseGivesFixedAndAffectedVersions(String text, String fixed, String affected) {
        NamedVersions found = NamedVersions.in(OsvRecord.ofText("x", text).clues());

        assertThat(String.join(" ", found.fixed())).isEqualTo(Strings.nullToEmpty(fixed));
        assertThat(String.join(" ", found.affected())).isEqualTo(Strings.nullToEmpty(affected));
    }
}
