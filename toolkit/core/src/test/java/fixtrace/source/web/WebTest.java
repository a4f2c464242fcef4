package fixtrace.source.web;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.absent;
import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static fixtrace.MockServer.at;
import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.MockServer;
import fixtrace.work.Progress;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class WebTest {
    @RegisterExtension
    final MockServer server = new MockServer();

    @RegisterExtension
    final MockServer other = new MockServer();

    @TempDir
    Path folder;

    private final List<Long> waits = new ArrayList<>();

    private Web web(Map<String, String> variables) {
        return new Web(variables, (wait, reason) -> waits.add(wait.toSeconds()));
    }

    private String get(Map<String, String> variables, Optional<String> token) throws IOException {
        return web(variables)
                .get(
                        Web.request(URI.create(server.address() + "/file"), token)::build,
                        response -> response.body().string());
    }

    @Test
    void theProxyVariablesDecideTheWay() throws IOException {
        server.stubFor(at("/file").willReturn(aResponse().withBody("direct")));
        other.stubFor(at("/file").willReturn(aResponse().withStatus(407)));
        other.stubFor(at("/file")
                .withHeader("Proxy-Authorization", equalTo("Basic YWRhOnB3"))
                .willReturn(aResponse().withBody("by proxy")));
        String proxy = "http://ada:pw@127.0.0.1:" + other.port();

        assertThat(get(Map.of("HTTP_PROXY", proxy), Optional.empty())).isEqualTo("by proxy");
        assertThat(get(Map.of("https_proxy", proxy), Optional.empty())).isEqualTo("direct");
        assertThat(get(Map.of("all_proxy", proxy, "NO_PROXY", "example.org, 127.0.0.1"), Optional.empty()))
                .isEqualTo("direct");
    }

    @Test
    void aRedirectToAnotherServerCarriesTheAgentButNoToken() throws IOException {
        server.stubFor(at("/file")
                .withHeader("Authorization", equalTo("Bearer secret"))
                .willReturn(aResponse().withStatus(302).withHeader("Location", other.address() + "/moved")));
        other.stubFor(at("/moved")
                .withHeader("Authorization", absent())
                .withHeader("User-Agent", containing("fixtrace/"))
                .willReturn(aResponse().withBody("here")));

        assertThat(get(Map.of(), Optional.of("Bearer secret"))).isEqualTo("here");
    }

    @Test
    void aDownloadWaitsOutARateLimitAndAServerError() {
        server.stubFor(at("/file")
                .inScenario("s")
                .whenScenarioStateIs("Started")
                .willSetStateTo("busy")
                .willReturn(aResponse().withStatus(429).withHeader("Retry-After", "9")));
        server.stubFor(at("/file")
                .inScenario("s")
                .whenScenarioStateIs("busy")
                .willSetStateTo("well")
                .willReturn(aResponse().withStatus(502)));
        server.stubFor(at("/file")
                .inScenario("s")
                .whenScenarioStateIs("well")
                .willReturn(aResponse().withBody("data")));

        assertThat(new ResumableFile(web(Map.of()), Progress.SILENT)
                        .fetch(URI.create(server.address() + "/file"), folder.resolve("file"), file -> true))
                .hasContent("data");
        assertThat(waits).containsExactly(9L, 2L);
    }
}
