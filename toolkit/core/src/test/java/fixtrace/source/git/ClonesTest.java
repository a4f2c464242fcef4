package fixtrace.source.git;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static fixtrace.MockServer.at;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.client.WireMock;
import fixtrace.MockServer;
import fixtrace.Samples;
import fixtrace.io.AtomicFile;
import fixtrace.source.file.DataFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The server is a plain web server with a repository's files, which git and JGit can both clone from. */
class ClonesTest {
    @RegisterExtension
    final MockServer server = new MockServer();

    @TempDir
    Path folder;

    @Test
    void twoRunsCloneAtOnceWithAPasswordThatIsKeptNowhere() throws IOException {
        String id;
        try (HistoryWriter writer = new HistoryWriter(folder.resolve("origin"))) {
            id = writer.commit("Start", Map.of("f", "x\n"));
        }
        AtomicFile.write(folder.resolve("origin/info/refs"), id + "\trefs/heads/main\n");
        server.stubFor(WireMock.get(WireMock.anyUrl()).willReturn(aResponse().withStatus(404)));
        server.stubFor(at("/group/team/shop.git/info/refs")
                .willReturn(aResponse().withStatus(401).withHeader("WWW-Authenticate", "Basic realm=\"git\"")));
        try (Stream<Path> files = Files.walk(folder.resolve("origin"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                server.stubFor(
                        at("/group/team/shop.git/" + folder.resolve("origin").relativize(file))
                                .withBasicAuth("ada", "p@ss")
                                .willReturn(aResponse().withBody(Files.readAllBytes(file))));
            }
        }
        String url = server.address().replace("http://", "HTTP://ada:p%40ss@") + "/group/team/shop.git";

        List<String> read = Samples.WORKERS.map("cloning", List.of(1, 2), run -> {
            try (GitRepository clone = GitRepository.openOrClone(folder.resolve("clones/shop"), url)) {
                return clone.name() + " " + clone.resolve("main");
            }
        });

        assertThat(read).containsExactly("group/team/shop " + id, "group/team/shop " + id);
        assertThat(folder.resolve("clones/shop/config"))
                .content()
                .contains("/group/team/shop.git")
                .doesNotContain("ada", "p%40ss");
        assertThat(DataFiles.at(folder.resolve("clones"))).containsExactly(folder.resolve("clones/shop"));

        GitUrl remote = GitUrl.parse(url).orElseThrow();
        Path cached = Clones.fetch(remote, Clones.inCache(remote));
        assertThat(cached.resolve("gc.log.lock")).doesNotExist();
        Path notes = Files.writeString(cached.resolve("notes.txt"), "mine");
        Locations.dropClone(url);
        assertThat(notes).exists();
        Files.delete(notes);
        Clones.fetch(remote, cached);
        Locations.dropClone(url);
        Locations.dropClone(folder.resolve("origin").toUri().toString());
        assertThat(cached).doesNotExist();
        assertThat(folder.resolve("origin/HEAD")).exists();
    }
}
