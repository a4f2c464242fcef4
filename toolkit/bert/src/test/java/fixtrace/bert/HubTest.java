package fixtrace.bert;

import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import fixtrace.io.AtomicFile;
import fixtrace.io.Checksums;
import fixtrace.model.InputException;
import fixtrace.work.Progress;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HubTest {
    private static final String COMMIT = "a".repeat(40);

    private final WireMockServer hub = new WireMockServer(
            WireMockConfiguration.options().bindAddress("127.0.0.1").dynamicPort());
    private final WireMockServer storage = new WireMockServer(
            WireMockConfiguration.options().bindAddress("127.0.0.1").dynamicPort());

    @TempDir
    Path home;

    @BeforeEach
    void start() {
        hub.start();
        storage.start();
        hub.stubFor(get(anyUrl()).willReturn(status(404).withHeader("x-repo-commit", COMMIT)));
    }

    @AfterEach
    void stop() {
        hub.stop();
        storage.stop();
    }

    private Hub client(String offline) {
        return new Hub(
                Map.of(
                        "HF_HOME",
                        home.toString(),
                        "HF_ENDPOINT",
                        "http://127.0.0.1:" + hub.port(),
                        "HF_TOKEN",
                        "secret",
                        "HF_HUB_OFFLINE",
                        offline),
                Progress.SILENT);
    }

    private void serveByRedirect(String body) {
        hub.stubFor(get("/acme/tiny/resolve/main/weights")
                .willReturn(status(302)
                        .withHeader("x-repo-commit", COMMIT)
                        .withHeader("x-linked-etag", '"' + Checksums.of("numbers") + '"')
                        .withHeader("location", "http://127.0.0.1:" + storage.port() + "/blob")));
        storage.stubFor(get("/blob").willReturn(ok(body)));
    }

    @Test
    void aDownloadLandsInTheStandardCacheAndThenWorksOffline() {
        serveByRedirect("numbers");
        Path expected = home.resolve("hub/models--acme--tiny/snapshots/" + COMMIT + "/weights");
        assertThat(client("0").file("acme/tiny", "weights")).contains(expected);
        assertThat(client("0").file("acme/tiny", "optional.json")).isEmpty();
        assertThat(hub.getAllServeEvents())
                .allMatch(event -> event.getRequest().getHeader("Authorization").equals("Bearer secret"));
        assertThat(storage.getAllServeEvents())
                .singleElement()
                .matches(event -> !event.getRequest().containsHeader("Authorization"));

        assertThat(client("1").file("acme/tiny", "weights").orElseThrow()).hasContent("numbers");
        assertThat(client("1").file("acme/tiny", "optional.json")).isEmpty();
        assertThatThrownBy(() -> client("1").file("acme/other", "weights"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("HF_HUB_OFFLINE is set. Go online once");
    }

    @Test
    void aDamagedDownloadIsNotKept() {
        serveByRedirect("numb");
        assertThatThrownBy(() -> client("0").file("acme/tiny", "weights")).hasMessageContaining("wrong checksum");
        assertThat(home.resolve("hub/models--acme--tiny/blobs")).isEmptyDirectory();
        assertThat(home.resolve("hub/models--acme--tiny/snapshots")).doesNotExist();
    }

    @Test
    void anotherArchitectureIsRefusedBeforeItsWeightsAreFetched() {
        hub.stubFor(get("/acme/tiny/resolve/main/config.json").willReturn(ok("{\"model_type\": \"gpt2\"}")));
        assertThatThrownBy(() -> Pretrained.find("acme/tiny", client("0")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("gpt2");
        assertThat(hub.getAllServeEvents()).hasSize(1);
    }

    @Test
    void aRenamedModelIsCheckedAndGetsTheSavedToken() {
        serveByRedirect("numb");
        hub.stubFor(get("/acme/old/resolve/main/weights")
                .willReturn(status(307).withHeader("location", "/acme/tiny/resolve/main/weights")));
        AtomicFile.write(home.resolve("token"), "saved\n");
        Hub client = new Hub(
                Map.of("HF_HOME", home.toString(), "HF_ENDPOINT", "http://127.0.0.1:" + hub.port()), Progress.SILENT);

        assertThatThrownBy(() -> client.file("acme/old", "weights")).hasMessageContaining("wrong checksum");
        assertThat(hub.getAllServeEvents())
                .hasSize(2)
                .allMatch(event -> event.getRequest().getHeader("Authorization").equals("Bearer saved"));
    }

    @Test
    void offlineAnotherToolsCopyNeedNotSayWhatItLacks() {
        AtomicFile.write(home.resolve("hub/models--acme--tiny/refs/main"), COMMIT);
        AtomicFile.write(home.resolve("hub/models--acme--tiny/snapshots/" + COMMIT + "/model.safetensors"), "numbers");

        assertThat(client("1").file("acme/tiny", "modules.json")).isEmpty();
    }
}
