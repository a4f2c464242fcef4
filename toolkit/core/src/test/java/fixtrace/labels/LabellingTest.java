package fixtrace.labels;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.io.AtomicFile;
import fixtrace.source.git.HistoryWriter;
import fixtrace.work.Workers;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Table;

class LabellingTest {
    @TempDir
    Path folder;

    private final List<String> leftOut = new ArrayList<>();
    private final List<String> line = new ArrayList<>();
    private String underMerge;
    private String merge;
    private String backport;
    private String mention;

    /** Commit 30 of 60 is a fix with a backport, and a second fix comes in under a merge. */
    @BeforeEach
    void writeHistory() throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder.resolve("clones/acme/shop"))) {
            line.add(writer.commit("Start", Map.of("README", "shop\n")));
            for (int i = 1; i < 60; i++) {
                line.add(writer.commit("Change number " + i, Map.of("file" + i, "line" + i + "\n"), line.get(i - 1)));
            }
            backport = writer.commit("For the old release", Map.of("file30", "line30\n"), line.get(10));
            writer.branch("old", backport);
            underMerge = writer.commit("Check the length", Map.of("check", "length\n"), line.get(59));
            merge = writer.commit("Merge pull request #1", Map.of(), line.get(59), underMerge);
            mention = writer.commit(
                    "Credit the finder of CVE-2020-1 (S2-045, RHSA-2020:12)", Map.of("THANKS", "Ada\n"), merge);
            writer.branch("main", mention);
        }
    }

    private Path write(String name, String text) {
        AtomicFile.write(folder.resolve("osv").resolve(name), text);
        return folder.resolve("osv");
    }

    private Path records() {
        write("a.yaml", """
    id: PYSEC-1
    aliases: [CVE-2020-1]
    references:
    - {type: FIX, url: "https://example.org/acme/shop/commit/%.10s#diff"}
    """.formatted(line.get(30)));
        return write("more/b.json", """
    {"id": "GHSA-2", "affected": [{"ranges": [{"type": "GIT", "repo": "https://example.org/acme/shop.git#diff-1",
      "events": [{"introduced": "%s"}, {"fixed": "%s"}]}]}],
     "references": [{"type": "WEB", "url": "https://example.org/acme/shop/commit/%s"}]}
    """.formatted(line.get(5), merge, line.get(5)));
    }

    private Table label(Path source, int others, long seed) {
        List<Advisory> advisories = Advisory.read(List.of(source), leftOut::add);
        return new Labelling(MadeUpData.folders(folder), others, seed, Samples.WORKERS, leftOut::add).of(advisories);
    }

    private static List<String> commits(Table labels, boolean label) {
        var column = labels.booleanColumn("label");
        return labels.stringColumn("commit")
                .where(label ? column.isTrue() : column.isFalse())
                .asList();
    }

    @Test
    void aMergeStandsForTheCommitsUnderItAndNoCopyOfAFixIsDrawn() {
        Table labels = label(records(), 100, 1);

        assertThat(commits(labels, true)).containsExactly(line.get(30), underMerge);
        assertThat(labels.stringColumn("advisory").first(2)).containsExactly("PYSEC-1", "GHSA-2");
        assertThat(labels.stringColumn("repo")).containsOnly("acme/shop");
        assertThat(commits(labels, false)).hasSize(59).doesNotContain(backport, merge, mention);
        assertThat(leftOut).anyMatch(reason -> reason.contains("2 commits are not drawn"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"CVE-2020-1", "S2-045", "RHSA-2020:12"})
    void noCommitIsDrawnThatNamesARecordWithoutAFix(String alias) {
        write("unfixed.yaml", "id: PYSEC-3\naliases: [" + alias + "]");
        Path source = write(
                "fixed.yaml",
                "id: PYSEC-4\nreferences: [{url: 'https://example.org/acme/shop/commit/" + line.get(30) + "'}]");

        assertThat(commits(label(source, 100, 1), false)).contains(underMerge).doesNotContain(mention);
    }

    @Test
    void aFixThatOnlyDocumentsIsKeptAndPointedOut() {
        List<String> warnings = new ArrayList<>();
        Path source =
                write("a.yaml", "id: A\nreferences: [{url: 'https://example.org/acme/shop/commit/" + mention + "'}]");
        Workers workers = Samples.warning(warnings::add);

        Table labels = new Labelling(MadeUpData.folders(folder), 1, 1, workers, leftOut::add)
                .of(Advisory.read(List.of(source), leftOut::add));

        assertThat(commits(labels, true)).containsExactly(mention);
        assertThat(warnings).singleElement().asString().contains(mention.substring(0, 10), "Credit the finder");
    }

    @Test
    void theSeedDecidesTheOtherCommits() {
        List<String> drawn = commits(label(records(), 4, 1), false);

        assertThat(drawn)
                .hasSize(8)
                .isEqualTo(commits(label(records(), 4, 1), false))
                .isNotEqualTo(commits(label(records(), 4, 2), false));
    }

    @Test
    void aZipGivesWhatItsFolderGives() throws IOException {
        Path records = records();
        try (var zip = FileSystems.newFileSystem(folder.resolve("all.zip"), Map.of("create", "true"))) {
            Files.copy(records.resolve("a.yaml"), zip.getPath("a.yaml"));
            Files.copy(records.resolve("more/b.json"), zip.getPath("b.json"));
        }

        assertThat(label(folder.resolve("all.zip"), 4, 1).printAll())
                .isEqualTo(label(records, 4, 1).printAll());
    }

    @Test
    void allThatGivesNoRowIsReported() {
        String fix = "references: [{url: '%s/commit/abcdef1'}]";
        write("c.yaml", "id: C\nwithdrawn: 2021-01-01T00:00:00Z\n" + fix.formatted("https://example.org/acme/shop"));
        write("d.yaml", "id: D\nsummary: No commit");
        write("e.yaml", "id: E\n" + fix.formatted("https://example.org/acme/shop"));
        write("f.yaml", "id: F\n" + fix.formatted(folder.toUri() + "gone"));
        write("notes.txt", "no record");

        assertThat(commits(label(records(), 1, 1), true)).hasSize(2);
        assertThat(String.join("\n", leftOut))
                .contains(
                        "C: withdrawn",
                        "D: names no fixing commit",
                        "E: shop has no commit abcdef1",
                        "gone, with 1 fixes",
                        "notes.txt: not a");
    }
}
