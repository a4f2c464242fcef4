package fixtrace.source.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.Samples;
import fixtrace.link.Corpus;
import fixtrace.model.InputException;
import fixtrace.model.Issue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IssueFilesTest {
    private static final Issue ISSUE = new Issue(
            "AB-1", "A leak", "x < y", List.of("one; two", "three"), Instant.parse("2023-06-07T15:58:00Z"), null);

    @TempDir
    Path folder;

    private IssueFiles.Read read(String name, String text) throws IOException {
        return IssueFiles.read(
                List.of(Files.writeString(folder.resolve(name), text.replace('\'', '"'))), Samples.WORKERS);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "a.csv | `Summary,Issue key,Created,Resolved,Description,Comment,Comment,Comment\nA leak,AB-1,07/Jun/23 3:58 PM,,x < y,'07/Jun/23 16:00;ada;one; two',07/Jun/23 16:01;bob;three,`",
                "a.xml | <rss><channel><item><key>AB-1</key><summary>A leak</summary><description>&lt;p&gt;x &amp;lt; y&lt;/p&gt;</description><created>Wed, 7 Jun 2023 17:58:00 +0200</created>"
                        + "<comments><comment>one; two</comment><comment>three</comment></comments></item></channel></rss>",
                "a.json | {'total': 1, 'issues': [{'key': 'AB-1', 'fields': {'summary': 'A leak', 'description': 'x < y', 'created': '2023-06-07T15:58:00.000+0000', 'comment': {'comments': [{'body': 'one; two'}, {'body': 'three'}]}}}]}",
                "a.jsonl | {'key': 'AB-1', 'title': 'A leak', 'body': 'x < y', 'comments': ['one; two', 'three'], 'created': '2023-06-07 15:58:00Z'}"
            })
    void everyFormatGivesTheSameIssue(String name, String text) throws IOException {
        assertThat(read(name, text)).isEqualTo(new IssueFiles.Read(List.of(ISSUE), List.of()));
    }

    @Test
    void whatWeWriteIsReadBack() {
        IssueFiles.write(List.of(ISSUE), folder.resolve("a.jsonl.gz"));
        assertThat(IssueFiles.read(List.of(folder.resolve("a.jsonl.gz")), Samples.WORKERS)
                        .issues())
                .containsExactly(ISSUE);
    }

    @Test
    void theGitHubCommandsIssuesAreNamedByBareNumbersWithOrWithoutTheirAddress() throws IOException {
        for (String address : List.of("", ", 'url': 'https://example.org/acme/shop/issues/7'")) {
            List<Issue> issues = read(
                            "gh.json",
                            "[{'number': 7.0, 'title': 'T', 'comments': [{'body': 'c'}], 'closedAt': '2020-01-01T00:00:00Z'"
                                    + address + "}]")
                    .issues();
            assertThat(issues.get(0).resolved()).isEqualTo(Samples.START);
            assertThat(new Corpus(issues, Samples.WORKERS)
                            .namedBy(Samples.commit("Fix #7").in("fork/shop")))
                    .containsExactly(issues.get(0).key());
        }
    }

    @Test
    void pagesThatWereAppendedToOneFileAreAllRead() throws IOException {
        assertThat(read("pages.json", "[{'number': 1, 'title': 'T'}]\n[{'number': 2, 'title': 'T'}]")
                        .issues())
                .extracting(Issue::key)
                .containsExactly("#1", "#2");
    }

    @Test
    void whatAFileLacksIsReported() throws IOException {
        assertThat(read(
                                "page.json",
                                "[{'number': 1, 'title': 'T', 'comments': 3, 'createdAt': ''}, {'number': 2, 'title': 'T', 'pull_request': {}}]")
                        .warnings())
                .containsExactly(
                        "1 entries are pull requests, and were left out.",
                        "1 issues have comments that their file does not hold.",
                        "1 issues were exported without their body or description.");
        assertThat(read("a.jsonl", "{'key': 'A-1', 'title': 'T', 'description': 'text'}")
                        .warnings())
                .singleElement()
                .asString()
                .startsWith("1 issues have the field 'description', which is not read");
        assertThat(read("b.json", "").warnings()).containsExactly("b.json is empty: it holds no issue.");
        assertThat(read("c.csv", "Key,Summary,Beschreibung,Comment,Created,Resolved\nA-1,T,text,,,")
                        .warnings())
                .containsExactly("1 files have no column 'description'.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "a.xml | <!DOCTYPE rss [<!ENTITY e 'text'>]><rss>&e;</rss> | read safely",
                "a.csv | `Issue key,Summary,Created\nAB-1,S,01/02/2024 10:00` | a.csv:2: column 'created'",
                "a.csv | `Issue key,Summary\nAB-1,S\nExported on Monday` | a.csv:3: column 'issue key'",
                "a.jsonl | {'title': 'T'} | a.jsonl:1: 'key' is missing",
                "a.jsonl | {'format': 2} | Use a newer fixtrace",
                "a.json | [{'number': 1, 'title': 'T'}, { | Cannot read",
                "a.xlsx | x | not a file of issues"
            })
    void aFileThatCannotBeTrustedIsRefused(String name, String text, String message) {
        assertThatThrownBy(() -> read(name, text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void oneClearDateSettlesTheOrderOfAFilesOthers() throws IOException {
        assertThat(read("a.csv", "Key,Summary,Created\nA-1,S,01/02/2024\nA-2,S,01/17/2024")
                        .issues()
                        .get(0)
                        .created())
                .isEqualTo("2024-01-02T00:00:00Z");
        assertThat(read("b.csv", "Key,Summary,Created\nA-1,S,01/02/2024\nA-2,S,17/01/2024")
                        .issues()
                        .get(0)
                        .created())
                .isEqualTo("2024-02-01T00:00:00Z");
    }

    @Test
    void escapesCountAgainstNoLimitOfJavas() throws IOException {
        System.setProperty("jdk.xml.totalEntitySizeLimit", "10"); // the default is 100,000 from Java 24
        try {
            assertThat(read(
                                    "a.xml",
                                    "<rss><item><key>A-1</key><summary>" + "&lt;".repeat(50)
                                            + "</summary></item></rss>")
                            .issues()
                            .get(0)
                            .title())
                    .hasSize(50);
        } finally {
            System.clearProperty("jdk.xml.totalEntitySizeLimit");
        }
    }
}
