package fixtrace.history;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.source.git.HistoryWriter;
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
        "Backport CVE-2020-1111, b/Page.java, xyz, true", // reworked
        "Harden~~For CVE-2020-1111., a/Page.java, xyz, true",
        "Backport CVE-2020-1111, Menu.java, xyz, false",
        "Rewrite it for CVE-2020-1111, a/Page.java, abcdefghijklmnopqrstuvwxyz, false",
        "Fix CVE-2020-2222, a/Page.java, abcde, false"
    })
    void eachIsTheOthersBackportOrNeither(String message, String path, String letters, boolean same)
            throws IOException {
        String fix = writer.commit("Fix XSS in the title\n\nCVE-2020-1111", file("a/Page.java", "abcde"), start);
        String other = writer.commit(message.replace('~', '\n').replace("ID", fix), file(path, letters), start);
        History history = history(fix, other);

        assertThat(ids(history.backports(fix))).isEqualTo(same ? List.of(other) : List.of());
        assertThat(ids(history.backports(other))).isEqualTo(same ? List.of(fix) : List.of());
        History abridged = History.ofAllBranches(repository, fix);
        assertThat(ids(abridged.backports(fix))).isEqualTo(ids(history.backports(fix)));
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

    @ParameterizedTest
    @CsvSource({
        "Ada, 0, url.py, url.py, true",
        "Ada, 1, url.py, url.py, false",
        "Bob, 0, url.py, url.py, false",
        "Ada, 0, url.py, menu.py, false",
        "Ada, 0, package.json, package.json, false" // a bot's upgrades of one second
    })
    void anAuthorsDateJoinsAReworkedCopy(String author, int seconds, String path, String otherPath, boolean same)
            throws IOException {
        String fix = writer.by("Ada").commit("Merge commit from fork", file(path, "ab"), start);
        String other = later(seconds).by(author).commit("Speed up the parser", file(otherPath, "ax"), start);
        History history = history(fix, other);

        assertThat(ids(history.backports(fix))).isEqualTo(same ? List.of(other) : List.of());
        assertThat(ids(history.backports(other))).isEqualTo(same ? List.of(fix) : List.of());
    }

    @ParameterizedTest
    @CsvSource({"Ada, true", "Bob, false"})
    void subjectAuthorAndDateJoinACopyInARenamedFile(String author, boolean same) throws IOException {
        String fix = writer.by("Ada").commit("Check the content type", file("allowlist.rb", "ab"), start);
        String other = later(0).by(author).commit("Check the content type", file("whitelist.rb", "ab"), start);

        assertThat(ids(history(fix, other).backports(fix))).isEqualTo(same ? List.of(other) : List.of());
    }

    @Test
    void emptyCommitsOfOneSubversionRevisionAreNoCopies() throws IOException {
        String one =
                writer.commit("Move the project to its new home", Map.of(), writer.commit("A", file("a", "a"), start));
        String other = later(0).commit("Move the project to its new home", Map.of(), start);

        assertThat(history(one, other).backports(one)).isEmpty();
    }

    @Test
    void ofASeriesWithOneDateOnlyTheCopiedCommitHasABackport() throws IOException {
        String first = writer.commit("Check the size", file("a.c", "ab"), start);
        String second = later(0).commit("Check the name", file("a.c", "abcd"), first);
        String copy = later(0).commit("Harden the old reader", file("a.c", "ax"), start);
        History history = history(second, copy);

        assertThat(ids(history.backports(first))).containsExactly(copy);
        assertThat(ids(history.backports(copy))).containsExactly(first);
        assertThat(history.backports(second)).isEmpty();
    }

    @Test
    void aFollowUpThatNamesTheAdvisoryDoesNotTakeTheFixsBackport() throws IOException {
        String fix = writer.commit("Fix CVE-2020-1111", file("a.c", "ab"), start);
        String followUp = writer.commit("Complete CVE-2020-1111", file("a.c", "abcd"), fix);
        String copy = writer.commit("Backport CVE-2020-1111", file("a.c", "ax"), start);
        History history = history(followUp, copy);

        assertThat(ids(history.backports(fix))).containsExactly(copy);
        assertThat(history.backports(followUp)).isEmpty();
    }

    @Test
    void twoReleasesAreNoCopiesThoughTheyRaiseTheSameDigit() throws IOException {
        String one = writer.commit("Bump version to 1.2.5", Map.of("configure.ac", "micro=5\n"), start);
        String other = writer.commit("Release 1.4.5", Map.of("configure.ac", "micro=5\n"), start);

        assertThat(history(one, other).backports(one)).isEmpty();
    }

    /** The writer, so set that its next commit is dated so many seconds after the last. */
    private HistoryWriter later(int seconds) {
        return writer.after(Duration.ofSeconds(seconds).minusMinutes(1));
    }
}
