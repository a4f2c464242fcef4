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
            Fix a crash in the parser    | true  | false
            Check the size~~Fixes #12    | true  | false
            Add a test for the leak      | true  | false
            Fix a typo                   | false | true
            Add a way to avoid the cache | false | true
            Fix compiler warnings        | false | false
            Revert "Fix a crash"         | false | false
            Check the size               | false | false
            """)
    void aMessageSoundsLikeAFixOrLikeOtherWork(String message, boolean fix, boolean otherWork) {
        Revision commit = new Revision("id", List.of(), message.replace('~', '\n'), Samples.START, Samples.START);
        assertThat(Purpose.soundsLikeABugFix(commit)).isEqualTo(fix);
        assertThat(Purpose.soundsLikeOtherWork(commit)).isEqualTo(otherWork);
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

    @Test
    void documentsOnlyTidyAFixOfCode() {
        Commit fix = commit("Fix it", "a.c", "n < 3", "n <= 3");
        Commit notes = commit("Say more", "README.md", "one", "two");
        assertThat(Purpose.onlyTidies(notes, fix)).isTrue();
        assertThat(Purpose.onlyTidies(notes, notes)).isFalse();
        assertThat(Purpose.onlyTidies(commit("Test it", "a_test.go", "a()", "b()"), fix))
                .isFalse();
        assertThat(Purpose.onlyTidies(commit("Release 1.2", "a.c", "a()", "b()"), fix))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"v1.2.0, true", "chore: release shop 1.2.0, true", "Release the lock in 1.2, false", "Release, false"})
    void aReleaseSaysLittleButItsVersion(String subject, boolean announces) {
        assertThat(Purpose.onlyAnnouncesARelease(Samples.commit(subject))).isEqualTo(announces);
    }
}
