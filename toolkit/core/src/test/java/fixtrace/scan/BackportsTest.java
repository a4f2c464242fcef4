package fixtrace.scan;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The branches main and old part at one commit. */
class BackportsTest {
    @TempDir
    Path folder;

    private HistoryWriter writer;
    private String start;

    @BeforeEach
    void start() throws IOException {
        writer = new HistoryWriter(folder);
        start = writer.commit("Start", Map.of("pom.xml", "<version>1.0</version>\n"));
    }

    @AfterEach
    void close() {
        writer.close();
    }

    private Map<String, RankedCommit> scan(String... tips) throws IOException {
        for (int i = 0; i < tips.length; i++) {
            writer.branch(i == 0 ? "main" : "old" + i, tips[i]);
        }
        return Maps.uniqueIndex(
                Scanner.standard().scan(folder.toString()).commits(),
                row -> row.scored().commit());
    }

    /** A file with a line for each letter. */
    private static Map<String, String> file(String path, String letters) {
        return Map.of(path, letters.replaceAll("[^\\n]", "check_$0();\n"));
    }

    @ParameterizedTest
    @CsvSource({
        "Harden, a/Page.java, ab, true", // the same patch
        "[1.x] Fix XSS in the title (#7), b/Page.java, abc, true", // adapted under the same subject
        "Adapt it~~(cherry picked from commit ID), Old.java, xyz, true",
        "Fix XSS in the title, a/Page.java, xyz, false",
        "Fix XSS in the title~~For CVE-2020-1111., a/Page.java, xyz, true",
        "Harden, b/Page.java, ab, false", // another file
        "Fix CVE-2020-2222, a/Page.java, ab, false"
    })
    void aCommitOnAnotherBranchIsFoldedOnlyWhenItIsSurelyTheSame(
            String message, String path, String letters, boolean same) throws IOException {
        String fix = writer.commit("Fix XSS in the title\n\nCVE-2020-1111", file("a/Page.java", "ab"), start);
        String other = writer.after(Duration.ofDays(900))
                .commit(message.replace('~', '\n').replace("ID", fix.substring(0, 9)), file(path, letters), start);

        Map<String, RankedCommit> rows = scan(fix, other);

        assertThat(rows.get(fix).backports()).isEqualTo(same ? List.of(other) : List.of());
        assertThat(rows.values()).filteredOn(RankedCommit::folded).hasSize(same ? 1 : 0);
    }

    @Test
    void aChangeThatIsMadeAgainOnOneBranchIsNoBackportAndItsRevertCompletesNothing() throws IOException {
        String fix = writer.commit("Fix XSS in the title", file("Page.java", "ab"), start);
        String revert = writer.commit("Oops, that broke the title", Map.of("Page.java", ""), fix);
        String again = writer.commit("Fix XSS in the title", file("Page.java", "ab"), revert);
        String later = writer.commit(
                "Revert it\n\nThis reverts commit " + again + ".",
                Map.of("Page.java", ""),
                writer.commit("Tidy", file("Other.java", "x"), again));

        Map<String, RankedCommit> rows = scan(later);

        assertThat(rows.values()).allMatch(row -> row.backports().isEmpty());
        assertThat(rows.get(fix).finding().orElseThrow().followUps()).isEmpty();
        assertThat(rows.get(fix).finding().orElseThrow().revertedBy()).containsExactly(revert);
        assertThat(rows.get(again).finding().orElseThrow().revertedBy()).containsExactly(later);
    }

    @Test
    void noChainOfNearMatchesJoinsItsEnds() throws IOException {
        String first = writer.commit("Fix XSS, an attack", file("Page.java", "abcdefghij"), start);
        String middle = writer.commit("Two", file("Page.java", "bcdefghijk"), start);
        String last = writer.commit("Three", file("Page.java", "cdefghijkl"), start);

        Map<String, RankedCommit> rows = scan(first, middle, last);

        assertThat(rows.get(first).backports()).containsExactly(middle);
        assertThat(rows.get(last).folded()).isFalse();
    }

    @Test
    void theFirstReleaseIsThatOfAnyCopyAndNoCandidate() throws IOException {
        String fix = writer.commit("Fix XSS", file("Page.java", "ab"), start);
        writer.tag("v2.0-rc1", fix);
        String backport = writer.commit("Backport", file("Page.java", "ab"), start);
        writer.tag("v1.0.1", backport);
        String feature = writer.commit("Add a menu", file("Menu.java", "x"), fix);
        writer.tag("v2.0", feature);
        String next = writer.commit("Add a footer", file("Footer.java", "y"), feature);
        writer.tag("3.0.0.M1", next);

        Map<String, RankedCommit> rows = scan(next);

        assertThat(Stream.of(fix, backport, feature, next)
                        .map(id -> rows.get(id).tag()))
                .containsExactly("v1.0.1", "v1.0.1", "v2.0", "3.0.0.M1");
    }

    @ParameterizedTest
    @CsvSource({
        "Harden, ab, v1.0.1", // the same patch
        "[1.x] Align the columns of the menu, abc, v1.0.1",
        "Adapt it~~(cherry picked from commit ID), xyz, v1.0.1",
        "Align the columns of the menu, xyz, v2.0"
    })
    void aRowThatIsNoFindingHasItsFirstReleaseAndItsRevertsToo(String message, String letters, String first)
            throws IOException {
        String change = writer.commit("Align the columns of the menu", file("Menu.java", "ab"), start);
        String copy =
                writer.commit(message.replace('~', '\n').replace("ID", change), file("Menu.java", letters), start);
        writer.tag("v1.0.1", copy);
        String footer = writer.commit("Add a footer", file("Footer.java", "x"), change);
        String revert = writer.commit("Revert \"Add a footer\"", Map.of("Footer.java", ""), footer);
        String fix =
                writer.commit("Fix XSS vulnerability CVE-2020-1111", Map.of("Page.java", "escapeHtml(title);"), revert);
        writer.tag("v2.0", fix);
        writer.branch("main", fix);

        Scan scan = Scanner.standard().top(1).scan(folder.toString());
        Map<String, RankedCommit> rows =
                Maps.uniqueIndex(scan.commits(), row -> row.scored().commit());

        assertThat(scan.findings()).extracting(it -> it.scored().commit()).containsExactly(fix);
        assertThat(rows.get(change).tag()).isEqualTo(first);
        assertThat(rows.get(change).releasedThrough()).isEqualTo(first.equals("v2.0") ? change : copy);
        assertThat(rows.get(footer).tag()).isEmpty();
        assertThat(scan.table().stringColumn("reverted by").asList()).containsOnly("", revert);
    }

    @Test
    void aRowThatIsNoFindingIsDisclosedByItsBackport() throws IOException {
        String change = writer.commit("Align the columns of the menu", file("Menu.java", "ab"), start);
        String copy = writer.commit("Align the columns of the menu\n\nFor an IDOR.", file("Menu.java", "abc"), start);
        String fix =
                writer.commit("Fix XSS vulnerability CVE-2020-1111", Map.of("Page.java", "escapeHtml(title);"), change);
        writer.branch("main", fix);
        writer.branch("old", copy);

        Scan scan = Scanner.standard().top(1).scan(folder.toString());

        assertThat(scan.findings()).extracting(it -> it.scored().commit()).containsExactly(fix);
        assertThat(scan.commits())
                .filteredOn(RankedCommit::disclosed)
                .extracting(row -> row.scored().commit())
                .containsExactlyInAnyOrder(fix, change, copy);
    }

    @ParameterizedTest
    @CsvSource({"Partly revert ID, abc, v1.1", "'Oops, that broke the title', '', ''"})
    void aFindingIsReleasedUnlessItsLinesWereUndone(String message, String left, String first) throws IOException {
        String fix = writer.commit("Fix XSS in the title", file("Page.java", "abcd"), start);
        String later = writer.commit(message.replace("ID", fix), file("Page.java", left), fix);
        writer.tag("v1.1", later);

        RankedCommit row = scan(later).get(fix);

        assertThat(row.finding()).isPresent();
        assertThat(row.tag()).isEqualTo(first);
        assertThat(row.revertedBy()).isEqualTo(first.isEmpty() ? List.of(later) : List.of());
    }

    @Test
    void aMergeDisclosesTheCommitsThatItBringsIn() throws IOException {
        String own = writer.commit("Add a menu", file("Menu.java", "x"), start);
        String side = writer.commit("Join the path", file("Page.java", "ab"), start);

        Map<String, RankedCommit> rows =
                scan(writer.commit("Merge pull request from GHSA-2222-3333-4444", Map.of(), own, side));

        assertThat(List.of(rows.get(side).disclosed(), rows.get(own).disclosed()))
                .containsExactly(true, false);
    }
}
