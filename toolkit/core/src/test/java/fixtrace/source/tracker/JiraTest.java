package fixtrace.source.tracker;

import static com.github.tomakehurst.wiremock.client.WireMock.absent;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static fixtrace.MockServer.at;
import static fixtrace.MockServer.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.tomakehurst.wiremock.client.WireMock;
import fixtrace.MockServer;
import fixtrace.model.Issue;
import fixtrace.source.web.Web;
import fixtrace.work.Progress;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JiraTest {
    @RegisterExtension
    final MockServer server = new MockServer();

    @TempDir
    Path cache;

    private List<Issue> download(String deployment, Map<String, String> variables) {
        server.stubFor(at("/jira/rest/api/2/serverInfo").willReturn(json("{'deploymentType': '" + deployment + "'}")));
        server.stubFor(WireMock.get(WireMock.urlPathMatching("/jira/rest/api/./project/AB"))
                .willReturn(json("{}")));
        return Download.of(
                        Tracker.named(
                                        "jira:" + server.address() + "/jira/browse/AB",
                                        false,
                                        variables,
                                        new Web(Map.of(), (wait, reason) -> {}))
                                .orElseThrow(),
                        cache,
                        Progress.SILENT)
                .issues();
    }

    private static String issue(int number, String fields) {
        return "{'key': 'AB-%s', 'fields': {'summary': 'S', 'created': '2014-08-26T12:45:49.038+0200', %s}}"
                .formatted(number, fields);
    }

    @Test
    void serverPagesByKeyAndFetchesTheCommentsThatAPageLacks() {
        server.stubFor(at("/jira/rest/api/2/search")
                .withQueryParam("jql", equalTo("project = \"AB\" ORDER BY key ASC"))
                .willReturn(json("{'startAt': 0, 'maxResults': 1, 'total': 2, 'issues': ["
                        + issue(1, "'description': null") + "]}")));
        server.stubFor(at("/jira/rest/api/2/search")
                .withQueryParam("startAt", absent())
                .withQueryParam("jql", equalTo("project = \"AB\" AND key > \"AB-1\" ORDER BY key ASC"))
                .willReturn(json("{'startAt': 0, 'total': 1, 'issues': ["
                        + issue(2, "'description': 'text', 'comment': {'total': 2, 'comments': [{'body': 'one'}]}")
                        + "]}")));
        for (int start : List.of(0, 1)) {
            server.stubFor(at("/jira/rest/api/2/issue/AB-2/comment")
                    .withQueryParam("startAt", equalTo("" + start))
                    .willReturn(json("{'total': 2, 'comments': [{'body': 'c" + start + "'}]}")));
        }
        Instant created = Instant.parse("2014-08-26T10:45:49.038Z");
        assertThat(download("Server", Map.of("JIRA_TOKEN", "secret", "JIRA_HOST", "jira.example.org")))
                .containsExactly(
                        new Issue("AB-1", "S", "", List.of(), created, null),
                        new Issue("AB-2", "S", "text", List.of("c0", "c1"), created, null));
        assertThat(server.getAllServeEvents())
                .as("the token is for another host")
                .noneMatch(event -> event.getRequest().containsHeader("Authorization"));
    }

    @Test
    void cloudPagesByTokenAndReadsItsDocumentFormat() {
        String document =
                "{'type': 'doc', 'content': [{'type': 'paragraph', 'content': [{'type': 'text', 'text': 'A '}, {'type': 'text', 'text': 'leak'}]}, {'type': 'codeBlock', 'content': [{'type': 'text', 'text': 'close()'}]}]}";
        server.stubFor(at("/jira/rest/api/3/search/jql")
                .withQueryParam("nextPageToken", absent())
                .withBasicAuth("ada@example.org", "secret")
                .willReturn(
                        json("{'nextPageToken': 'a+b=', 'issues': [" + issue(1, "'description': " + document) + "]}")));
        server.stubFor(at("/jira/rest/api/3/search/jql")
                .withQueryParam("nextPageToken", equalTo("a+b="))
                .willReturn(json("{'isLast': true, 'issues': [" + issue(2, "'description': null") + "]}")));
        Map<String, String> variables = Map.of(
                "JIRA_TOKEN", "secret", "JIRA_EMAIL", "ada@example.org", "JIRA_HOST", "127.0.0.1:" + server.port());
        assertThat(download("Cloud", variables)).extracting(Issue::body).containsExactly("A leak\nclose()\n", "");
        server.resetRequests();
        assertThat(download("Cloud", variables)).hasSize(2);
        assertThat(server.requests()).anyMatch(address -> address.contains("updated"));
    }

    @Test
    void aSearchThatStopsShortIsAFailure() {
        server.stubFor(at("/jira/rest/api/2/search").willReturn(json("{'startAt': 0, 'total': 2, 'issues': []}")));
        assertThatThrownBy(() -> download("Server", Map.of()))
                .hasMessageContaining("announced 2 results but stopped after 0");
    }

    @ParameterizedTest
    @CsvSource({
        "/browse/AB, ''",
        "/browse/ab-12?focused=1, ''",
        "/jira/projects/AB/issues/AB-3, /jira",
        "/jira/software/projects/AB/boards/1, ''",
        "/jira/software/c/projects/AB/issues, ''",
        "/ex/jira/1324a887/browse/AB/, /ex/jira/1324a887"
    })
    void anAddressFromTheBrowserGivesTheSiteAndTheProject(String path, String site) {
        Tracker tracker = Tracker.named(
                        "jira:" + server.address() + path, false, Map.of(), new Web(Map.of(), (wait, reason) -> {}))
                .orElseThrow();

        assertThat(tracker.name()).isEqualTo(server.address() + site + "/browse/AB");
    }

    @Test
    void aRefusalComesWithTheServersOwnWords() {
        server.stubFor(at("/jira/rest/api/2/search")
                .willReturn(json("{'errorMessages': ['Field key is hidden.']}").withStatus(400)));

        assertThatThrownBy(() -> download("Server", Map.of()))
                .hasMessageContaining("answered 400")
                .hasMessageContaining("Field key is hidden.");
    }
}
