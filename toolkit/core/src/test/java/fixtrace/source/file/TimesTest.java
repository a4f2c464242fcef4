package fixtrace.source.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.model.InputException;
import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2021-10-17 | 2021-10-17T00:00:00Z",
                "2021-10-17 23:45:00.123456+00:00 | 2021-10-17T23:45:00.123456Z",
                "2021-10-17T23:45:00.000+0200 | 2021-10-17T21:45:00Z",
                "2021-10-17 23:45:00 UTC | 2021-10-17T23:45:00Z",
                "2021/10/17 23:45-05 | 2021-10-18T04:45:00Z",
                "17/Sept/21 11:45 PM | 2021-09-17T23:45:00Z",
                "17/Sep/21 12:05\u202fa.m. | 2021-09-17T00:05:00Z",
                "17/Oct/99 9:00 AM | 1999-10-17T09:00:00Z",
                "01.02.2021 23:45 | 2021-02-01T23:45:00Z",
                "10/17/2021 11:45:30 PM | 2021-10-17T23:45:30Z",
                "17/10/21 | 2021-10-17T00:00:00Z",
                "03/03/2021 | 2021-03-03T00:00:00Z",
                "Di, 1 Nov 2011 10:47:24 +0100 | 2011-11-01T09:47:24Z",
                "mar., 1 f\u00e9vr. 2011 10:47:24 GMT | 2011-02-01T10:47:24Z",
                "1/Mrz/11 10:47 | 2011-03-01T10:47:00Z",
                "Sun Oct 17 23:45:00 2021 +0200 | 2021-10-17T21:45:00Z",
                "Sun Oct 17 23:45:00 CEST 2021 | 2021-10-17T21:45:00Z",
                "October 3rd, 2021 at 1:00 pm | 2021-10-03T13:00:00Z",
                "1634514300 | 2021-10-17T23:45:00Z"
            })
    void aTimeThatNeedsNoGuessIsRead(String text, Instant expected) {
        assertThat(Times.parse(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "01/02/2024",
                "21-10-17",
                "31/Feb/21",
                "44486.5",
                "2021-10-17 10:00 IST",
                "17/Foo/21",
                "yesterday",
                "2021-10-17 25:00"
            })
    void anyOtherIsRefused(String text) {
        assertThatThrownBy(() -> Times.parse(text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("'" + text + "'");
    }
}
