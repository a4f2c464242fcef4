package fixtrace.labels;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.advisory.Advisory;
import fixtrace.advisory.AdvisoryFiles;
import fixtrace.io.AtomicFile;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Table;

class LabellingTest {
    private static final String SHOP = "https://example.org/acme/shop";
    private static final int PLAIN_COMMITS = 30;

    @TempDir
    Path folder;

    private final List<String> leftOut = new ArrayList<>();
    private final List<String> line = new ArrayList<>();
    private HistoryWriter writer;
    private int files;

    @BeforeEach
    void writePlainCommits() throws IOException {
        writer = new HistoryWriter(folder.resolve("clones/acme/shop"));
        line.add(writer.commit("Start", Map.of("README", "shop\n")));
        while (line.size() < PLAIN_COMMITS) {
            onMain("Draw part " + line.size());
        }
    }

    @AfterEach
    void close() {
        writer.close();
    }

    private String head() {
        return line.get(line.size() - 1);
    }

    private String change(String message, String parent) throws IOException {
        files++;
        return writer.commit(message, Map.of("part" + files + ".py", "draw(" + files + ")\n"), parent);
    }

    private String moveMainTo(String commit) throws IOException {
        line.add(commit);
        writer.branch("main", commit);
        return commit;
    }

    private String onMain(String message) throws IOException {
        return moveMainTo(change(message, head()));
    }

    private String merge(String message, String side) throws IOException {
        return moveMainTo(writer.commit(message, Map.of(), head(), side));
    }

    private void write(String name, String text) {
        AtomicFile.write(folder.resolve("osv").resolve(name), text);
    }

    private void record(String id, String... parts) {
        write(id + ".yaml", "id: " + id + "\n" + String.join("\n", parts));
    }

    private static String link(String type, String commit) {
        return "{type: %s, url: '%s/commit/%s'}".formatted(type, SHOP, commit);
    }

    private static String references(String... links) {
        return "references: [" + String.join(", ", links) + "]";
    }

    private static String range(String events, String more) {
        return "affected: [{ranges: [{type: GIT, repo: '%s.git', events: [%s], %s}]}]".formatted(SHOP, events, more);
    }

    private Table label(Path source, int others, long seed) {
        List<Advisory> advisories = AdvisoryFiles.read(List.of(source), Advisory::new, leftOut::add);
        return new Labelling(MadeUpData.folders(folder), others, seed, Samples.WORKERS, leftOut::add).of(advisories);
    }

    /** With every commit drawn that may be. */
    private Table label() {
        return label(folder.resolve("osv"), 1000, 1);
    }

    private static List<String> commits(Table labels, boolean label) {
        var column = labels.booleanColumn("label");
        return labels.stringColumn("commit")
                .where(label ? column.isTrue() : column.isFalse())
                .asList();
    }

    private void assertFixAndNoRowFor(String fix, String... others) {
        Table labels = label();
        assertThat(commits(labels, true)).containsExactly(fix);
        assertThat(commits(labels, false)).contains(line.get(1)).doesNotContain(others);
    }

    @Test
    void aRowHasItsAdvisoriesItsSubjectAndWhyItIsThere() throws IOException {
        String fix = onMain("Escape the title");
        record("A-1", references(link("FIX", fix.substring(0, 10))));
        record("A-2", range("{introduced: '0'}, {fixed: " + fix + "}", ""));
        Table labels = label(folder.resolve("osv"), 1, 1);
        assertThat(labels.columnNames()).containsExactly("repo", "commit", "label", "advisory", "subject", "why");
        assertThat(labels.columns().stream().map(column -> column.getString(0)))
                .containsExactly("acme/shop", fix, "true", "A-1 A-2", "Escape the title", "is linked as the fix");
        assertThat(labels.getString(1, "why")).contains("drawn");
    }

    @Test
    void aReleaseIsNoFixWhetherItIsLinkedTaggedOrMadeFromAVersion() throws IOException {
        String fix = onMain("Keep paths under the root");
        String linked = moveMainTo(writer.commit("Credit Ada", Map.of("NEWS", "Ada\n"), head()));
        String tagged = onMain("The last change before a release");
        writer.tag("v1.2.0", tagged);
        String converted = onMain("The last change before a release whose tag is not here");
        record("A-1", references(link("FIX", fix), link("FIX", linked)), range("{fixed: " + tagged + "}", ""));
        record("A-2", range("{fixed: " + converted + "}", "database_specific: {extracted_events: [{fixed: 1.3.0}]}"));
        assertFixAndNoRowFor(fix, linked, tagged, converted);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "affected: [{ranges: [{type: GIT, repo: 'https://example.org/acme/shop', events: [{introduced: '%s'}]}]}]",
                "affected: [{ranges: [{type: GIT, repo: 'https://example.org/acme/shop', events: [{last_affected: '%.8s'}]}]}]",
                "affected: [{ranges: [{type: SEMVER, events: [{introduced: 1.0.0}]}]}]",
                "affected: [{versions: ['%s']}]",
                "details: It was introduced in commit %.10s, and is fixed now.",
                "details: A flaw in the resolver was introduced in version 1.2.0 (commit %s).",
                "details: A flaw was found in shop up to and including %s."
            })
    void aCommitThatTheRecordCallsAffectedHasNoRow(String saying) throws IOException {
        String flaw = onMain("Show the title");
        writer.tag("v1.0.0", flaw);
        String fix = onMain("Escape the title");
        record("A-1", references(link("FIX", flaw), link("FIX", fix)), saying.formatted(flaw));
        assertFixAndNoRowFor(fix, flaw);
    }

    @Test
    void aFixMayBeSaidToBeIntroduced() throws IOException {
        String fix = onMain("Escape the title");
        record("A-1", references(link("WEB", fix)), "details: A patch was introduced in commit " + fix + ".");
        assertThat(commits(label(), true)).containsExactly(fix);
    }

    @Test
    void aLinkedCommitFromYearsBeforeTheFixHasNoRow() throws IOException {
        String flaw = onMain("Show the title");
        writer.after(Duration.ofDays(800));
        String fix = onMain("Escape the title");

        record("A-1", references(link("WEB", flaw), link("WEB", fix)));

        assertFixAndNoRowFor(fix, flaw);
    }

    @ParameterizedTest
    @ValueSource(strings = {"WEB", "INTRODUCED", "EVIDENCE"})
    void anotherLinkBesideTheFixHasNoRow(String type) throws IOException {
        String other = onMain("Show the title");
        String fix = onMain("Escape the title");
        record("A-1", references(link(type, other), link("FIX", fix)));
        assertFixAndNoRowFor(fix, other);
    }

    @ParameterizedTest
    @ValueSource(strings = {"WEB", "INTRODUCED"})
    void whatOneRecordSaysIsNoFixIsNoneInItsAliases(String type) throws IOException {
        String other = onMain("Show the title");
        String fix = onMain("Escape the title");
        record("A-1", references(link(type, other), link("FIX", fix)));
        record("B-1", "aliases: [A-1]", references(link("WEB", other), link("WEB", fix)));
        assertFixAndNoRowFor(fix, other);
    }

    @Test
    void whatARecordPointsToInItsTextOrByARequestIsNotDrawn() throws IOException {
        String fix = onMain("Escape the title");
        String inText = onMain("Check the length");
        String squashed = onMain("Quote the name (#12)");
        String under = change("Bind the query", head());
        merge("Merge branch 'bind'\n\nSee merge request acme/shop!13", under);
        record("A-1", references(link("FIX", fix)));
        record(
                "A-2",
                "details: Patched in " + inText,
                references("{url: '" + SHOP + "/pull/12'}", "{url: '" + SHOP + "/-/merge_requests/13'}"));
        assertFixAndNoRowFor(fix, inText, squashed, under);
    }

    @Test
    void besideAnUpgradeThatNamesTheAdvisoryTheOnlyChangeOfCodeIsNoFix() throws IOException {
        String upgrade = writer.commit("Upgrade the parser for A-1", Map.of("go.mod", "parser v1.1.0\n"), head());
        record("A-1", references(link("FIX", merge("Merge pull request #1", change("Mend a warning", upgrade)))));
        assertThat(label().rowCount()).isZero();
    }

    @Test
    void aPlainLinkIntoAnotherProjectIsNoFix() throws IOException {
        record(
                "A-1",
                references(link("WEB", onMain("Use less"))),
                "affected: [{package: {name: github.com/acme/cart}}]");
        assertThat(label().rowCount()).isZero();
        assertThat(leftOut).anyMatch(reason -> reason.contains("another project"));
    }

    @Test
    void aMergeStandsForItsOneChangeOfCode() throws IOException {
        String test = writer.commit("Show the flaw", Map.of("tests/a.py", "assert safe()\n"), head());
        String fix = change("Check the length", test);
        String news = writer.commit("Tell of it", Map.of("CHANGES.rst", "Safer\n"), fix);
        String bump = writer.commit("Next", Map.of("pom.xml", "<version>2</version>\n"), news);
        record("A-1", references(link("FIX", merge("Merge pull request #1", bump))));
        assertFixAndNoRowFor(fix, test, news, bump);
    }

    @Test
    void ofSeveralChangesUnderAMergeOnlyOneThatNamesTheAdvisoryIsAFix() throws IOException {
        String helper = change("Move a helper for CVE-2020-12345", head());
        String fix = change("Check the length (cve-2020-1234)", helper);
        String typo = change("Mend a typo", fix);
        record("A-1", "aliases: [CVE-2020-1234]", references(link("FIX", merge("Merge pull request #1", typo))));
        assertFixAndNoRowFor(fix, helper, typo);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Merge branch 'main' into escape",
                "Merge remote-tracking branch 'upstream/master' into escape",
                "Merge branch 'master' of example.org:acme/shop into escape",
                "Merge branch 'escape' of example.org:ada/shop into escape",
                "Merge branch 'next' into escape",
                "Merge branch '2.x' into escape",
                "merge main"
            })
    void aBackMergeNamesNoFixAfterAFastForward(String subject) throws IOException {
        String known = onMain("Check the length");
        String fix = change("Escape the title", head());
        String menu = onMain("Add a menu");
        writer.branch("next", moveMainTo(writer.commit(subject, Map.of(), fix, menu)));
        record("A-1", references(link("FIX", known)));
        record("A-2", references(link("FIX", head())));
        assertFixAndNoRowFor(known, fix, menu);
    }

    @Test
    void aBackMergeIsKnownByTheGraphOrByItsPullRequestWhateverItSays() throws IOException {
        String known = onMain("Check the length");
        String fix = change("Escape the title", head());
        String menu = onMain("Add a menu");
        String sync = writer.commit("Sync", Map.of(), fix, menu);
        merge("Merge pull request #2", sync);
        String second = change("Quote the name", head());
        String logo = onMain("Draw a logo");
        String forwarded = moveMainTo(writer.commit("Sync again", Map.of(), second, logo));
        record("A-1", references(link("FIX", known), link("FIX", sync)));
        record("A-2", references("{type: FIX, url: '" + SHOP + "/pull/3/commits/" + forwarded + "'}"));
        assertFixAndNoRowFor(known, fix, menu, second, logo);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Second half of DISTRO-17",
                "Bind the query (CVE-2023-9999)",
                "Bind the query\n\nSee cve 2023 9999.",
                "GHSA-2c3f-4g5h-6j7m: bind the query",
                "Bind the query for RUSTSEC-2021-0001",
                "Bind the query for GO-2022-0274",
                "Merge commit from fork"
            })
    void noCommitIsDrawnThatNamesAnyAdvisoryOrLiesUnderAMergeThatDoes(String message) throws IOException {
        String fix = onMain("Escape the title");
        String naming = onMain(message);
        String under = change("Quote the name", head());
        merge(message, under);
        record("A-1", "upstream: [DISTRO-17]", references(link("FIX", fix)));
        assertFixAndNoRowFor(fix, naming, under);
    }

    @Test
    void aCommitWithSecurityWordsAloneIsDrawnButNoCopyOfAFixIs() throws IOException {
        String fix = moveMainTo(writer.commit("Escape the title", Map.of("page.py", "escape(t)\n"), head()));
        String backport = writer.commit("For the old release", Map.of("page.py", "escape(t)\n"), line.get(10));
        writer.branch("old", backport);
        String words = onMain("Prevent an XSS attack on security");
        record("A-1", references(link("FIX", fix)));
        assertThat(commits(label(), false))
                .contains(words)
                .doesNotContain(backport)
                .hasSize(PLAIN_COMMITS + 1);
    }

    @Test
    void aRepositoryUnderTwoUrlsHasEachCommitOnceAndWithOneLabel() throws IOException {
        String first = onMain("Escape the title");
        String second = onMain("Check the length");
        Path moved = Files.createDirectories(folder.resolve("clones/newer/store"));
        PathUtils.copyDirectory(folder.resolve("clones/acme/shop"), moved);
        record("A-1", references(link("FIX", first)));
        record("A-2", references(link("FIX", first), link("FIX", second)).replace("acme/shop", "Newer/Store"));
        Table labels = label();
        assertThat(commits(labels, true)).containsExactly(first, second);
        assertThat(commits(labels, false)).doesNotHaveDuplicates().hasSize(PLAIN_COMMITS);
    }

    @Test
    void theSeedDecidesTheOtherCommits() {
        record("A-1", references(link("FIX", line.get(15))));
        Path records = folder.resolve("osv");
        assertThat(commits(label(records, 4, 1), false))
                .hasSize(4)
                .isEqualTo(commits(label(records, 4, 1), false))
                .isNotEqualTo(commits(label(records, 4, 2), false));
    }

    @Test
    void aZipAndAFileOfSeveralRecordsGiveWhatAFolderGives() throws IOException {
        String json = "{\"id\": \"%s\", \"references\": [{\"url\": \"" + SHOP + "/commit/%s\"}]}\n";
        write("a.json", json.formatted("A-1", line.get(10)));
        write("more/b.json", json.formatted("A-2", line.get(20)));
        String both = json.formatted("A-1", line.get(10)) + json.formatted("A-2", line.get(20));
        try (var zip = FileSystems.newFileSystem(folder.resolve("all.zip"), Map.of("create", "true"))) {
            Files.writeString(zip.getPath("both.json"), both);
        }
        Table fromZip = label(folder.resolve("all.zip"), 4, 1);
        assertThat(commits(fromZip, true)).hasSize(2);
        assertThat(fromZip.printAll())
                .isEqualTo(label(folder.resolve("osv"), 4, 1).printAll());
    }

    @Test
    void aCommitThatAWithdrawnRecordNamesTwiceIsListedOnce() throws IOException {
        record("A-1", references(link("FIX", line.get(10))));
        String range =
                "affected: [{ranges: [{type: GIT, repo: '" + SHOP + "', events: [{fixed: '" + line.get(11) + "'}]}]}]";
        record("B", "withdrawn: 2021-01-01T00:00:00Z", references(link("FIX", line.get(11))), range);
        assertFixAndNoRowFor(line.get(10), line.get(11));
        assertThat(leftOut).filteredOn(reason -> reason.contains("withdrawn")).hasSize(1);
    }

    @Test
    void allThatGivesNoRowIsListedAndTheRestGoOn() throws IOException {
        record("A-1", references(link("FIX", line.get(10))));
        record("B", "withdrawn: 2021-01-01T00:00:00Z", references(link("FIX", line.get(11))));
        record("C", "summary: No commit", "references: none", "affected: 7");
        record("D", references(link("FIX", "abcdef1")));
        record("E", references("{url: '" + folder.toUri() + "gone/commit/abcdef1'}"));
        record("F", references("{url: \"" + SHOP + "\\0/commit/abcdef1\"}"));
        Map<String, String> broken = Map.of(
                "cut.json", "{\"id\": \"F\", \"refer",
                "empty.json", "",
                "empty.yaml", "",
                "tabs.yaml", "id: G\n\tsummary: [",
                "number.json", "7",
                "half.zip", "PK",
                "notes.txt", "no record");
        broken.forEach(this::write);
        Files.write(folder.resolve("osv/latin.json"), new byte[] {'"', (byte) 0xe9, '"'});
        assertFixAndNoRowFor(line.get(10), line.get(11));
        assertThat(String.join("\n", leftOut))
                .contains("withdrawn", "C: names no fixing commit", "D: abcdef1", "gone, named by E", "latin.json")
                .contains(broken.keySet());
    }
}
