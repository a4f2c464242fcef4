package fixtrace.source.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.Samples;
import fixtrace.model.FileChange;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.transport.Daemon;
import org.eclipse.jgit.transport.UploadPack;
import org.eclipse.jgit.transport.WantNotValidException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server is JGit's own, on the loopback address. */
class PartialFetchTest {
    @TempDir
    Path folder;

    private final List<String> ids = new ArrayList<>();
    private final List<ObjectId> lost = new ArrayList<>();

    private GitRepository fetch(boolean filters, String... wanted) throws IOException {
        Daemon server = new Daemon(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        try (Repository origin = new FileRepositoryBuilder()
                .setGitDir(folder.resolve("origin").toFile())
                .build()) {
            origin.getConfig().setBoolean("uploadpack", null, "allowfilter", filters);
            origin.getConfig().setBoolean("uploadpack", null, "allowanysha1inwant", filters);
            origin.getConfig().save();
            server.setRepositoryResolver((client, name) -> {
                origin.incrementOpen();
                return origin;
            });
            if (!lost.isEmpty()) {
                server.setUploadPackFactory((client, repository) -> lacking(repository));
            }
            server.start();
            return PartialFetch.of(
                    "git://127.0.0.1:" + server.getAddress().getPort() + "/shop",
                    List.of(wanted),
                    folder.resolve("copy"));
        } finally {
            server.stop();
        }
    }

    private UploadPack lacking(Repository repository) {
        UploadPack pack = new UploadPack(repository) {
            @Override
            public void upload(InputStream in, OutputStream out, OutputStream messages) throws IOException {
                try (out) { // or its refusal is never sent
                    super.upload(in, out, messages);
                }
            }
        };
        pack.setRequestValidator((unused, wants) -> {
            if (wants.contains(lost.get(0))) {
                throw new WantNotValidException(lost.get(0));
            }
        });
        return pack;
    }

    @BeforeEach
    void writeHistory() throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder.resolve("origin"))) {
            ids.add(writer.commit("Start", Map.of("untouched", "large\n", "f", "version0\n")));
            for (int i = 1; i < 8; i++) {
                ids.add(writer.commit("Change " + i, Map.of("f", "version" + i + "\n"), ids.get(i - 1)));
            }
            writer.branch("main", ids.get(7));
        }
    }

    private void assertWhole(GitRepository copy, int... numbers) {
        for (int number : numbers) {
            FileChange change = copy.commit(ids.get(number)).files().get(0);
            assertThat(change.words()).isEqualTo("version" + number + " version" + (number - 1));
            assertThat(copy.isWhole(ids.get(number))).isTrue();
        }
    }

    @Test
    void onlyTheCommitsAndTheFilesThatTheyChangeAreFetched() throws IOException {
        try (GitRepository copy = fetch(true, ids.get(3), ids.get(4), ids.get(6))) {
            assertWhole(copy, 3, 4, 6);
            assertThat(copy.find(ids.get(1))).isEmpty();
            assertThat(copy.textAfter(copy.commit(ids.get(3)), Samples.adding("untouched")))
                    .isEmpty();
        }
    }

    @Test
    void shortIdsAreResolvedAndACommitThatIsGoneStopsNoOther() throws IOException {
        try (GitRepository copy = fetch(true, ids.get(2).substring(0, 7), "f".repeat(40), ids.get(5))) {
            assertWhole(copy, 2, 5);
        }
    }

    @Test
    void aServerThatCannotFilterSendsEverything() throws IOException {
        try (GitRepository copy = fetch(false, ids.get(3))) {
            assertWhole(copy, 3);
        }
    }

    @Test
    void aFileThatTheServerLacksCostsOnlyItsCommit() throws IOException {
        lost.add(new ObjectInserter.Formatter().idFor(Constants.OBJ_BLOB, "version7\n".getBytes(UTF_8)));
        try (GitRepository copy = fetch(true, ids.get(3), ids.get(7))) {
            assertWhole(copy, 3);
            assertThat(copy.skipped(copy.commit(ids.get(7)))).containsExactly(Skip.MISSING);
        }
    }
}
