package fixtrace.advisory;

import static fixtrace.MockServer.at;
import static fixtrace.MockServer.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.WireMock;
import fixtrace.MockServer;
import fixtrace.io.Json;
import fixtrace.source.web.Web;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OsvRecordTest {
    private static final String FIX = "0123456789abcdef0123456789abcdef01234567";

    @TempDir
    Path folder;

    @RegisterExtension
    final MockServer server = new MockServer();

    private final List<String> leftOut = new ArrayList<>();

    private List<OsvRecord> read(Object... sources) {
        OsvService service = new OsvService(() -> new Web(Map.of(), (wait, reason) -> {}), server.address());
        return OsvRecord.read(Stream.of(sources).map(Object::toString).toList(), service, leftOut::add);
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text.replace('\'', '"'));
    }

    private static OsvRecord parse(String json) throws IOException {
        return OsvRecord.of(Json.MAPPER.readTree(json.replace('\'', '"')));
    }

    @Test
    void aCveRecordGivesItsEnglishTextVersionsAliasAndRepository() throws IOException {
        OsvRecord record = read(file("cve.json", """
            {'cveMetadata': {'cveId': 'CVE-2024-1111', 'datePublished': '2024-02-03T10:00:00'},
             'containers': {'cna': {
               'title': 'A title', 'source': {'advisory': 'GHSA-aaaa-bbbb-cccc'},
               'descriptions': [{'lang': 'es', 'value': 'Hola'}, {'lang': 'en-US', 'value': 'Hello'}],
               'affected': [{'versions': [
                 {'status': 'affected', 'version': '>= 1.0, < 1.2.3'},
                 {'status': 'affected', 'version': '2.0', 'lessThanOrEqual': '2.4'},
                 {'status': 'affected', 'version': '3.0', 'lessThan': '3.*', 'changes': [{'at': '3.1', 'status': 'unaffected'}]},
                 {'status': 'affected', 'version': 'n/a'},
                 {'status': 'unaffected', 'version': '0', 'lessThan': '0.5'}]}],
               'references': [{'url': 'https://github.com/acme/shop/security/advisories/GHSA-aaaa-bbbb-cccc'}]}}}
            """)).get(0);

        assertThat(record.clues().names()).containsExactly("CVE-2024-1111", "GHSA-aaaa-bbbb-cccc");
        assertThat(record.clues().text()).isEqualTo("A title\nHello");
        assertThat(record.clues().fixed()).containsExactly("1.2.3", "3.1");
        assertThat(record.clues().lastAffected()).containsExactly("2.4");
        assertThat(record.clues().published()).contains(Instant.parse("2024-02-03T00:00:00Z"));
        assertThat(record.repository()).contains("https://github.com/acme/shop");
    }

    @Test
    void aTextFileGivesItsIdDateAndLinks() throws IOException {
        String text = "\uFEFFPublished: 2024-02-03\r\nCVE-2024-1111 is fixed (https://github.com/acme/shop/commit/"
                + FIX + ").";

        List<OsvRecord> records = read(
                file("mail.txt", text), file("CVE-2024-2222.md", text), file("notes", "A flaw like CVE-2020-1111."));

        assertThat(records).map(OsvRecord::id).containsExactly("CVE-2024-1111", "CVE-2024-2222", "x_notes");
        assertThat(records.get(0).clues().published()).contains(Instant.parse("2024-02-03T00:00:00Z"));
        assertThat(records.get(0).links().fixMentions())
                .map(it -> it.commit().id())
                .containsExactly(FIX);
    }

    @Test
    void aZoneOrAPastedSpaceChangesNothing() throws IOException {
        List<OsvRecord> records = read(
                file("a.json", "{'id': 'X-1', 'published': '2021-04-29T20:00:00-04:00'}"),
                file("b.txt", "before\u00a01.2"));

        assertThat(records.get(0).clues().published()).contains(Instant.parse("2021-04-30T00:00:00Z"));
        assertThat(records.get(1).clues().text()).isEqualTo("before 1.2");
    }

    @Test
    void whatCannotBeReadIsListedAndTheOthersGoOn() throws IOException {
        List<OsvRecord> records = read(
                file("cut.json", "{'id': "),
                file("empty.txt", " "),
                file("record.txt", "{'id': 'X-1'}"),
                folder.resolve("absent.json"),
                file(
                        "two.jsonl",
                        "{'id': 'X-2', 'published': 'soon'}\n{'id': 'X-3', 'details': null}\n{'id': 'X-4', "));

        assertThat(records).map(OsvRecord::id).containsExactly("X-3");
        assertThat(leftOut).hasSize(6);
        assertThat(leftOut.get(4)).contains("X-2", "no date");
        assertThat(leftOut.get(5)).contains("two.jsonl:3");
        assertThat(server.requests()).isEmpty();
    }

    @Test
    void anIdIsLookedUpAsTheServiceSpellsIt() {
        server.stubFor(at("/v1/vulns/CVE-2024-1111").willReturn(json("{'id': 'CVE-2024-1111'}")));
        server.stubFor(at("/v1/vulns/GHSA-aaaa-bbbb-cccc").willReturn(json("{'id': 'GHSA-aaaa-bbbb-cccc'}")));
        server.stubFor(at("/v1/vulns/GO-2024-1").willReturn(WireMock.ok("<html>Log in</html>")));

        assertThat(read("cve-2024-1111", "GHSA-AAAA-bbbb-cccc", "PYSEC-2024-1", "GO-2024-1"))
                .hasSize(2);
        assertThat(leftOut).hasSize(2);
        assertThat(leftOut.get(0)).contains("has no advisory PYSEC-2024-1");
        assertThat(leftOut.get(1)).contains("did not answer with an OSV record");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        'affected': [{'ranges': [{'type': 'GIT', 'repo': 'https://git.example.org/shop.git'}]}] | https://git.example.org/shop.git
        'affected': [{'package': {'name': 'github.com/acme/shop/v2/cart'}}] | https://github.com/acme/shop
        'references': [{'type': 'PACKAGE', 'url': 'https://github.com/acme/shop/tree/main/cart'}] | https://github.com/acme/shop
        'references': [{'url': 'https://gitlab.com/acme/web/shop/-/issues/7'}] | https://gitlab.com/acme/web/shop
        'references': [{'url': 'https://github.com/eve/poc'}, {'url': 'https://github.com/acme/shop/releases/tag/v2'}] | https://github.com/acme/shop
        'references': [{'url': 'https://github.com/advisories/GHSA-aaaa-bbbb-cccc'}, {'type': 'PACKAGE', 'url': 'https://pypi.example/shop'}] |
        'affected': [{'ranges': [{'type': 'GIT', 'repo': 'file:///srv/shop'}, {'repo': '/srv/shop'}, {'repo': 'ssh://example.org/shop'}]}] |
        """)
    void theRepositoryIsAPublicOneOfTheProject(String fields, String expected) throws IOException {
        assertThat(parse("{'id': 'X-1', " + fields + "}").repository()).isEqualTo(Optional.ofNullable(expected));
    }

    @Test
    void withoutLinksNothingNamesACommitOrIssue() throws IOException {
        Clues hidden = parse("""
            {'id': 'X-1', 'details': 'Fixed in 1.2 by a1b2c3d4e and #12, SHOP-77 or PR 77, see https://example.org/13.',
             'affected': [{'ranges': [{'events': [{'fixed': '0.0.0-20240101000000-a1b2c3d4e5f6'}, {'fixed': '%s'}, {'fixed': '1.2'}]}]}],
             'references': [{'url': 'https://github.com/acme/shop/pull/12'}]}
            """.formatted(FIX)).clues().withoutLinks();

        assertThat(hidden.fixed()).containsExactly("1.2");
        assertThat(hidden.toString()).doesNotContain("a1b2c3d", "#12", "77", "http");
    }

    @Test
    void theCommitThatBroughtTheFlawAndAnotherProjectsIssueAreNoClues() throws IOException {
        Clues clues = parse("""
            {'id': 'X-1', 'details': 'It was introduced in commit a1b2c3d4e. See https://github.com/other/lib/issues/11',
             'references': [{'type': 'PACKAGE', 'url': 'https://github.com/acme/shop'},
                            {'url': 'https://github.com/other/lib/issues/11'}, {'url': 'https://github.com/acme/shop/pull/12'}]}
            """).clues();

        assertThat(clues.toString()).contains("pull/12").doesNotContain("a1b2c3d", "issues/11");
    }

    @Test
    void aFixThatAModelAddedIsMarkedAndIsNoLabel() throws IOException {
        OsvRecord record = parse("{'id': 'X-1', 'database_specific': {'own': 1}}");
        String forge = "https://github.com/acme/shop/commit/";

        JsonNode copy = record.withFix(List.of(FIX), forge, 0.9, Instant.parse("2024-02-03T10:00:00.5Z"));

        assertThat(copy).isEqualTo(parse("""
            {'id': 'X-1', 'modified': '2024-02-03T10:00:00Z', 'references': [{'type': 'FIX', 'url': '%s'}],
             'database_specific': {'own': 1, 'fixtrace': {'found_by': 'model', 'score': 0.9, 'commits': ['%s']}}}
            """.formatted(forge + FIX, FIX)).json());
        assertThat(record.json().has("references")).isFalse();
        assertThat(OsvRecord.of(copy).links().fixMentions()).isEmpty();
        assertThat(OsvRecord.of(copy)
                        .withFix(List.of(FIX), forge, 0.9, Instant.EPOCH)
                        .get("references"))
                .hasSize(1);
    }
}
