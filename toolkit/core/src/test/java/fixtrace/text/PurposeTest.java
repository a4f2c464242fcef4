package fixtrace.text;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.Samples;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import fixtrace.model.Revision;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PurposeTest {
    private static Commit commit(String subject, String path, String before, String after) {
        return Samples.commit(
                subject, FileChange.of(path, path, List.of(new Hunk(1, List.of(before), 1, List.of(after)))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Fix a crash in the parser          | true
            Check the size~~Fixes #12          | true
            Fix use-after-free in cleanup      | true
            Fix crash when renaming a file     | true
            Escape names~~See CVE-2020-12345.  | true
            Revert "Fix a crash"               | false
            Check the size                     | false
            """)
    void noWordKeepsAMessageFromSpeakingOfADefect(String message, boolean expected) {
        Revision commit = new Revision("id", List.of(), message.replace('~', '\n'), Samples.START, Samples.START);
        assertThat(Purpose.speaksOfADefect(commit)).isEqualTo(expected);
    }

    @Test
    void layoutAndCommentsChangeNoBehaviour() {
        assertThat(Purpose.changesBehaviour(commit("Fix", "a.c", "n < 3", "n <= 3")))
                .isTrue();
        assertThat(Purpose.changesBehaviour(commit("Fix", "a.c", "n < 3", "  n<3")))
                .isFalse();
        assertThat(Purpose.changesBehaviour(commit("Fix", "a.c", "// one", "// two")))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"a.py, true", "config/app.yaml, true", "a.coffee, true", "a.c, false", "a.rb, false"})
    void aDedentChangesBehaviourWhereIndentationIsSyntax(String path, boolean expected) {
        assertThat(Purpose.changesBehaviour(commit("Fix", path, "        close(f)", "    close(f)")))
                .isEqualTo(expected);
        assertThat(Purpose.changesBehaviour(commit("Fix", path, "    close( f )", "    close(f)")))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"v1.2.0, true", "chore: release shop 1.2.0, true", "Release the lock in 1.2, false", "Release, false"})
    void aReleaseSaysLittleButItsVersion(String subject, boolean announces) {
        assertThat(Purpose.onlyAnnouncesARelease(Samples.commit(subject))).isEqualTo(announces);
    }
}
