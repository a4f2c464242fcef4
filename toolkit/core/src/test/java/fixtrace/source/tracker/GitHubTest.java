package fixtrace.source.tracker;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static fixtrace.MockServer.at;
import static fixtrace.MockServer.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.http.Fault;
import fixtrace.MockServer;
import fixtrace.model.InputException;
import fixtrace.model.Issue;
import fixtrace.source.tracker.IssueSource.MergedRequest;
import fixtrace.source.web.Web;
import fixtrace.work.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GitHubTest {
    private static final String ISSUES = "/repos/acme/shop/issues";

    @RegisterExtension
    final MockServer server = new MockServer();

    @TempDir
    Path cache;

    private final List<Long> waits = new ArrayList<>();

    @BeforeEach
    void haveNoComments() {
        server.stubFor(at(ISSUES + "/comments").willReturn(json("[]")));
    }

    private static String comment(int id, int issue, String body) {
        return "{'id': %s, 'issue_url': 'https://example.org/issues/%s', 'body': '%s', 'updated_at': '2020-01-01T00:00:00Z'}"
                .formatted(id, issue, body);
    }

    private Download download() {
        return download(false);
    }

    private Download download(boolean requests) {
        Map<String, String> variables = Map.of("GITHUB_API_URL", server.address(), "GITHUB_TOKEN", "secret-token");
        return Download.of(
                Tracker.named(
                                "github:acme/shop",
                                requests,
                                variables,
                                new Web(Map.of(), (wait, reason) -> waits.add(wait.toSeconds())))
                        .orElseThrow(),
                cache,
                Progress.SILENT);
    }

    private static String issue(int number, String more) {
        return "{'number': %s, 'title': 'T%s', 'body': null, 'html_url': 'https://example.org/acme/shop/issues/%s'%s}"
                .formatted(number, number, number, more);
    }

    private ResponseDefinitionBuilder leadingTo(String path, ResponseDefinitionBuilder page) {
        return page.withHeader(
                "Link",
                "<" + server.address() + "/previous>; rel=\"prev\", <" + server.address() + path + ">; rel=\"next\"");
    }

    @Test
    void itFollowsCursorsForIssuesAndCommentsAndSetsPullRequestsApart() throws IOException {
        server.stubFor(at(ISSUES)
                .willReturn(leadingTo(
                        "/repositories/1/issues?after=Y3Vy",
                        json("[" + issue(1, ", 'comments': 2") + "," + issue(2, ", 'pull_request': {'merged_at': null}")
                                + "]"))));
        server.stubFor(at("/repositories/1/issues")
                .withQueryParam("after", equalTo("Y3Vy"))
                .willReturn(json("[" + issue(3, ", 'pull_request': {'merged_at': '2020-01-01T00:00:00Z'}") + ","
                        + issue(4, "") + "]")));
        server.stubFor(at(ISSUES + "/comments")
                .willReturn(leadingTo(
                        "/more", json("[" + comment(8, 1, "second") + "," + comment(9, 2, "on a request") + "]"))));
        server.stubFor(at("/more").willReturn(json("[" + comment(7, 1, "first") + "]")));
        server.stubFor(at("/repos/acme/shop/pulls/3/commits").willReturn(json("[{'sha': 'a'}, {'sha': 'b'}]")));
        Download download = download();
        assertThat(download.issues())
                .extracting(Issue::key, Issue::body, Issue::comments)
                .containsExactly(
                        tuple("acme/shop#1", "", List.of("first", "second")), tuple("acme/shop#4", "", List.of()));
        assertThat(server.requests()).noneMatch(address -> address.contains("/pulls/"));
        assertThat(download(true).requests()).containsExactly(new MergedRequest(3, "T3\n", List.of("a", "b")));
        assertThat(server.getAllServeEvents())
                .allMatch(event -> event.getRequest().getHeader("Authorization").equals("Bearer secret-token"));
        try (Stream<Path> files = Files.walk(cache)) {
            assertThat(files.filter(Files::isRegularFile))
                    .hasSize(6)
                    .allSatisfy(file -> assertThat(file).content().doesNotContain("secret-token"));
        }
    }

    @Test
    void aRequestWithMoreCommitsThanAreListedIsCompletedByComparing() {
        IntFunction<String> commits =
                count -> Collections.nCopies(count, "{'sha': 'a'}").toString();
        server.stubFor(at(ISSUES)
                .willReturn(json("[" + issue(3, ", 'pull_request': {'merged_at': '2020-01-01T00:00:00Z'}") + "]")));
        server.stubFor(at("/repos/acme/shop/pulls/3/commits").willReturn(json(commits.apply(250))));
        server.stubFor(at("/repos/acme/shop/pulls/3")
                .willReturn(json("{'commits': 260, 'base': {'sha': 'b'}, 'head': {'sha': 'h'}}")));
        server.stubFor(at("/repos/acme/shop/compare/b...h")
                .willReturn(leadingTo("/rest", json("{'commits': " + commits.apply(200) + "}"))));
        server.stubFor(at("/rest").willReturn(json("{'commits': " + commits.apply(60) + "}")));
        assertThat(download(true).requests().get(0).commits()).hasSize(260);
    }

    @ParameterizedTest
    @CsvSource({
        "403, retry-after, 7, 7",
        "429, retry-after, 7, 7",
        "403, other, 1, 60",
        "429, other, 1, 60",
        "403, x-ratelimit-remaining, 0, 1"
    })
    void aRateLimitIsWaitedOut(int status, String header, String value, long seconds) {
        server.stubFor(at(ISSUES)
                .inScenario("limit")
                .whenScenarioStateIs("Started")
                .willSetStateTo("open")
                .willReturn(aResponse()
                        .withStatus(status)
                        .withHeader(header, value)
                        .withHeader("x-ratelimit-reset", "1")
                        .withBody(
                                status == 403 ? "{\"message\": \"You have exceeded a secondary rate limit.\"}" : "")));
        server.stubFor(
                at(ISSUES).inScenario("limit").whenScenarioStateIs("open").willReturn(json("[" + issue(1, "") + "]")));
        assertThat(download().issues()).hasSize(1);
        assertThat(waits).containsExactly(seconds);
    }

    @Test
    void aRefusalOfPermissionIsNotRetried() {
        server.stubFor(at(ISSUES)
                .willReturn(aResponse()
                        .withStatus(403)
                        .withHeader("x-ratelimit-remaining", "4999")
                        .withBody("{\"message\": \"Resource not accessible\"}")));
        assertThatThrownBy(this::download)
                .isInstanceOf(InputException.class)
                .hasMessageContaining("403")
                .hasMessageContaining("GITHUB_TOKEN")
                .hasMessageContaining("Resource not accessible")
                .hasMessageNotContaining("secret-token");
        assertThat(server.requests()).hasSize(1);
    }

    @Test
    void aLostConnectionIsResumedAndTheNextRunAsksOnlyForChanges() {
        server.stubFor(at(ISSUES).willReturn(leadingTo("/second", json("[" + issue(1, "") + "]"))));
        server.stubFor(at("/second").willReturn(aResponse().withFault(Fault.MALFORMED_RESPONSE_CHUNK)));
        assertThatThrownBy(this::download)
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("again to resume");

        server.resetAll();
        haveNoComments();
        server.stubFor(at("/second").willReturn(json("[" + issue(2, "") + "]")));
        assertThat(download().issues()).extracting(Issue::title).containsExactly("T1", "T2");

        server.stubFor(at(ISSUES)
                .withQueryParam("since", containing("Z"))
                .willReturn(json("[" + issue(1, "").replace("T1", "edited") + "]")));
        assertThat(download().issues()).extracting(Issue::title).containsExactly("edited", "T2");
    }

    @Test
    void theTokenFollowsNoLinkToAnotherOrigin() {
        MockServer other = new MockServer();
        try {
            server.stubFor(at(ISSUES)
                    .willReturn(json("[]").withHeader("Link", "<" + other.address() + "/next>; rel=\"next\"")));
            assertThatThrownBy(this::download)
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("not followed");
            assertThat(other.requests()).isEmpty();
        } finally {
            other.stop();
        }
    }

    @Test
    void aLongListOfCommentsIsAskedForAnewBeforeItsPagesRunOut() {
        server.stubFor(at(ISSUES).willReturn(json("[" + issue(1, "") + "]")));
        server.stubFor(at(ISSUES + "/comments")
                .willReturn(leadingTo("/deep?page=100", json("[" + comment(1, 1, "a") + "]"))));
        server.stubFor(at("/deep")
                .withQueryParam("page", equalTo("100"))
                .willReturn(leadingTo("/deep?page=101", json("[" + comment(2, 1, "b") + "]"))));
        server.stubFor(at("/deep")
                .withQueryParam("since", equalTo("2020-01-01T00:00:00Z"))
                .willReturn(json("[" + comment(2, 1, "b") + "," + comment(3, 1, "c") + "]")));

        assertThat(download().issues().get(0).comments()).containsExactly("a", "b", "c");
    }

    @Test
    void aRenamedRepositoryKeepsEachIssueOnce() {
        server.stubFor(at(ISSUES).willReturn(json("[" + issue(1, "") + "," + issue(2, "") + "]")));
        download();
        server.stubFor(
                at(ISSUES).willReturn(aResponse().withStatus(301).withHeader("Location", "/repositories/1/issues")));
        server.stubFor(
                at("/repositories/1/issues").willReturn(json("[" + issue(2, "").replace("shop", "store") + "]")));

        assertThat(download().issues()).extracting(Issue::key).containsExactly("acme/store#1", "acme/store#2");
    }
}
