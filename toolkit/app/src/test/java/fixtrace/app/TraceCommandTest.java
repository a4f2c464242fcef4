package fixtrace.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import fixtrace.io.Json;
import fixtrace.source.file.CsvFile;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TraceCommandTest {
    private static final String TEXT =
            "Cross-site scripting in the renderTitle function in Page.java lets an attacker run scripts through the title of a basket.";

    @TempDir
    Path folder;

    private Path repo;
    private String fix;
    private String backport;
    private String release;
    private String followUp;

    /** Sixty commits of chores, and then a fix with a follow-up in 2.0.1. 1.0.1 has its backport, and 1.5.1 lacks it. */
    @BeforeEach
    void writeAHistory() throws IOException {
        repo = folder.resolve("shop");
        try (HistoryWriter writer = new HistoryWriter(repo)) {
            String start = writer.commit("Start", page("print(title);"));
            writer.tag("v1.0.0", start);
            String main = start;
            for (int i = 0; i < 60; i++) {
                main = writer.after(Duration.ofDays(3))
                        .commit("Tidy part" + i, Map.of("Part" + i + ".java", "int part" + i + ";\n"), main);
            }
            writer.tag("v1.5.1", writer.commit("Old work", Map.of("Old.java", "int old;\n"), main));
            writer.tag("v2.0.0", main);
            String message = "Escape the title of a basket to prevent XSS";
            fix = writer.after(Duration.ofDays(1)).commit(message, page("print(escapeHtml(title));"), main);
            backport = writer.commit(
                    message + "\n\n(cherry picked from commit " + fix + ")", page("print(escapeHtml(title));"), start);
            writer.tag("v1.0.1", backport);
            followUp = writer.commit(
                    "Allow for null, CVE-2020-1111\n\nFixes: " + fix, page("print(escapeHtml(orEmpty(title)));"), fix);
            release = writer.commit("Release 2.0.1", Map.of("CHANGELOG.md", "2.0.1\n"), followUp);
            writer.tag("v2.0.1", release);
            writer.branch("main", release);
        }
    }

    private static Map<String, String> page(String line) {
        return Map.of("Page.java", "class Page {\n  void renderTitle(String title) {\n    " + line + "\n  }\n}\n");
    }

    private Path record(String id, String text, List<String> fixed, String... commits) throws IOException {
        var events = fixed.stream().map(version -> Map.of("fixed", version)).toList();
        var links = Stream.of(commits)
                .map(commit -> Map.of("type", "FIX", "url", "https://example.org/acme/shop/commit/" + commit));
        Path file = Files.createDirectories(folder.resolve("records")).resolve(id + ".json");
        var affected = List.of(Map.of("ranges", List.of(Map.of("events", events))));
        return Files.writeString(
                file,
                Json.pretty(Map.of("id", id, "details", text, "affected", affected, "references", links.toList())));
    }

    private List<CsvFile.Line> rows(Object... arguments) {
        Path out = folder.resolve("out.csv");
        Run run = Run.of(Stream.concat(Stream.of("trace", "--repo", repo, "--out", out), Stream.of(arguments))
                .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return CsvFile.read(out);
    }

    @Test
    void theBestAnswerIsTheWholeFix() throws IOException {
        List<CsvFile.Line> rows = rows(record("X-1", TEXT, List.of("2.0.1", "1.0.1")), "--top", 3);

        assertThat(rows)
                .hasSize(3)
                .map(row -> row.get("commit"))
                .startsWith(fix)
                .doesNotContain(backport);
        CsvFile.Line best = rows.get(0);
        assertThat(best.header()).startsWith("advisory", "repo", "rank", "commit", "score", "sure");
        assertThat(rows).map(row -> row.flag("sure")).containsExactly(true, false, false);
        assertThat(best.get("backports")).isEqualTo(backport);
        assertThat(best.get("follow-ups")).isEqualTo(followUp);
        assertThat(best.get("fixed releases")).isEqualTo("v1.0.1 v2.0.1");
        assertThat(best.get("evidence"))
                .contains("new in the fixed release v2.0.1, v1.0.1", "Page.java", "renderTitle");
        assertThat(best.optional("disagreements")).isEmpty();
    }

    @Test
    void aFixedVersionWithoutTheFixAndALinkToAReleaseArePointedOut() throws IOException {
        CsvFile.Line best = rows(record("X-1", TEXT, List.of("2.0.1", "1.0.1", "1.5.1"), release))
                .get(0);

        assertThat(best.get("commit")).isEqualTo(fix);
        assertThat(best.get("disagreements"))
                .contains("calls 1.5.1 fixed", release.substring(0, 10), "only releases")
                .doesNotContain("1.0.1");
    }

    @Test
    void aLinkGoesFirstAndIsShownAsALink() throws IOException {
        List<CsvFile.Line> rows = rows(record("X-1", "Something is wrong.", List.of(), backport));

        assertThat(rows.get(0).get("commit")).isEqualTo(fix);
        assertThat(rows.get(0).get("verdict")).isEqualTo("linked by the record");
        assertThat(rows.get(0).get("evidence")).startsWith("the record links it");
        assertThat(rows).filteredOn(row -> row.flag("sure")).hasSize(1);
    }

    @Test
    void whereNothingFitsItSaysSo() throws IOException {
        Path other = record(
                "X-1", "A use after free in the inflate_block function of zip.c in Archiver before 9.4.", List.of());

        Run run = Run.of("trace", other, "--repo", repo, "--rev", "v2.0.0");

        assertThat(run.out())
                .startsWith("X-1 in shop: nothing fits")
                .doesNotContain("first fixed in", fix.substring(0, 10));
    }

    @Test
    void aCommitThatNamesTheAdvisoryFitsThoughTheRecordsVersionIsWrong() throws IOException {
        CsvFile.Line best = rows(record("CVE-2020-1111", "Something is wrong.", List.of("1.5.1")))
                .get(0);

        assertThat(best.get("commit")).isEqualTo(followUp);
        assertThat(best.get("verdict")).doesNotContain("nothing fits");
        assertThat(best.get("disagreements")).contains("calls 1.5.1 fixed");
    }

    @Test
    void anAnswerDoesNotDependOnTheOtherAdvisoriesOrOnTheCache() throws IOException {
        Path first = record("X-1", TEXT, List.of());
        List<List<String>> alone = Lists.transform(rows(first), CsvFile.Line::cells);
        record("X-2", "A flaw in part7.", List.of("2.0.0"));

        for (int run = 0; run < 2; run++) {
            assertThat(rows(first.getParent()))
                    .map(CsvFile.Line::cells)
                    .hasSize(20)
                    .startsWith(alone.get(0))
                    .containsAll(alone);
        }
    }

    @Test
    void aNewCommitIsFoundByTheNextRun() throws IOException {
        Path advisory = record("CVE-2024-1111", "A leak of memory in the cache.", List.of());
        rows(advisory);
        String later;
        try (Git git = Git.cloneRepository()
                .setURI(repo.toUri().toString())
                .setDirectory(folder.resolve("work").toFile())
                .call()) {
            Files.writeString(folder.resolve("work/Cache.java"), "free(entry);\n");
            git.add().addFilepattern(".").call();
            later = git.commit()
                    .setMessage("Fix a memory leak in the cache, CVE-2024-1111")
                    .setSign(false)
                    .call()
                    .name();
            git.push().call();
        } catch (GitAPIException e) {
            throw new IOException(e);
        }

        assertThat(rows(advisory).get(0).get("commit")).isEqualTo(later);
    }

    @Test
    void aRecordThatCannotBeReadOrHasNoRepositoryIsListed() throws IOException {
        Path records = record("X-1", TEXT, List.of()).getParent();
        Files.writeString(records.resolve("cut.json"), "{");

        Run some = Run.of("trace", records, "--repo", repo);
        Run none = Run.of("trace", records);

        assertThat(some.status()).isEqualTo(1);
        assertThat(some.err()).contains("cut.json");
        assertThat(some.out()).startsWith("X-1 in shop");
        assertThat(none.status()).isEqualTo(2);
        assertThat(none.err()).contains("X-1 names no repository. Give it with --repo.");
    }

    @Test
    void copiesHaveOnlySureFixesAndNeverReplaceTheInput() throws IOException {
        Path sure = record("X-1", TEXT, List.of("2.0.1"));
        record("X-2", "A use after free in zip.c.", List.of());
        String before = Files.readString(sure);

        rows(sure.getParent(), "--osv", folder.resolve("copies"));

        assertThat(folder.resolve("copies").toFile().list()).containsExactly("X-1.json");
        JsonNode copy = Json.MAPPER.readTree(folder.resolve("copies/X-1.json").toFile());
        assertThat(copy.at("/database_specific/fixtrace/commits"))
                .map(JsonNode::asText)
                .containsExactly(fix, backport);
        Path link = Files.createSymbolicLink(folder.resolve("link"), sure.getParent());
        for (Path input : List.of(sure, sure.getParent())) {
            assertThat(Run.of("trace", input, "--repo", repo, "--osv", link).status())
                    .isEqualTo(2);
        }
        assertThat(sure).hasContent(before);
    }

    @Test
    void recordsThatLinkTheirFixesAreADatasetWithTheLinksHidden() throws IOException {
        String url = repo.toUri().toString().replaceFirst("/$", "");
        String record = "{'id': '%s', 'details': '%s', 'references': [{'type': 'FIX', 'url': '%s/commit/%s'}]}\n";
        String records =
                record.formatted("X-1", TEXT, url, backport) + record.formatted("X-2", "See " + fix, url, followUp);
        Files.writeString(folder.resolve("mine.jsonl"), records.replace('\'', '"'));
        Path experiment = Files.writeString(folder.resolve("mine.yaml"), """
            task: rank
            dataset: {use: tracing, records: mine.jsonl, without-fixes: true}
            systems: [trace-cosine]
            splits: [whole]
            measures: [queries, first, sure-without-answer]
            expect: {trace-cosine: {queries: [2, 2], first: [0.5, 0.52], sure-without-answer: [0, 0]}}
            """);

        Run run = Run.of("run", experiment, "--out", folder.resolve("results"));

        assertThat(run.status()).as(run.out() + run.err()).isZero();
    }
}
