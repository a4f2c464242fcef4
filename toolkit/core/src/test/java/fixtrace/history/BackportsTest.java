package fixtrace.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackportsTest extends WrittenHistory {
    @ParameterizedTest
    @CsvSource({
        "Harden, a/Page.java, abcde, true", // the same patch
        "Harden, b/Page.java, abcdef, true", // nearly the same lines
        "Harden, b/Page.java, abcd, false", // too few of them
        "[1.x] Fix XSS in the title (#7), b/Page.java, abc, true",
        "Fix XSS in the title, a/Page.java, xyz, false",
        "Adapt it~~(cherry picked from commit ID), Old.java, xyz, true",
        "Fix CVE-2020-2222, a/Page.java, abcde, false"
    })
    void eachIsTheOthersBackportOrNeither(String message, String path, String letters, boolean same)
            throws IOException {
        String fix = writer.commit("Fix XSS in the title\n\nCVE-2020-1111", file("a/Page.java", "abcde"), start);
        String other = writer.commit(message.replace('~', '\n').replace("ID", fix), file(path, letters), start);
        History history = history(fix, other);

        assertThat(ids(history.backports(fix))).isEqualTo(same ? List.of(other) : List.of());
        assertThat(ids(history.backports(other))).isEqualTo(same ? List.of(fix) : List.of());
    }

    @Test
    void aLineOfDevelopmentHasOneCopyAndTheCommitsOwnLineNone() throws IOException {
        String fix = writer.commit("Escape the title", file("a.c", "ab"), start);
        String again =
                writer.commit("Escape the title", file("a.c", "ab"), writer.commit("Undo", file("a.c", ""), fix));
        String adapted = writer.commit("Escape the title", file("old/a.c", "abc"), start);
        String exact = writer.commit("Escape the title", file("a.c", "ab"), adapted);

        assertThat(ids(history(again, exact).backports(fix))).containsExactly(exact);
    }

    @ParameterizedTest
    @CsvSource({"300, 1", "400, 0"})
    void aroundGivenCommitsOnlyAYearIsSearchedByFiles(int days, int found) throws IOException {
        String fix = writer.commit("Escape the title", file("a.c", "ab"), start);
        String copy = writer.after(Duration.ofDays(days)).commit("Harden", file("a.c", "ab"), start);
        History history = history(fix, copy);
        Backports around = history.backportsAround(Map.of(fix, Backports.fileNames(history.commit(fix))));

        assertThat(around.of(history.revision(fix))).hasSize(found);
        assertThat(ids(history.backports(fix))).containsExactly(copy);
    }
}
