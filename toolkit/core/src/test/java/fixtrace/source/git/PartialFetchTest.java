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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.transport.Daemon;
import org.eclipse.jgit.transport.UploadPack;
import org.eclipse.jgit.transport.WantNotValidException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The server is JGit's own, on the loopback address. */
class PartialFetchTest {
    @TempDir
    Path folder;

    private final List<String> ids = new ArrayList<>();
    private final List<ObjectId> lost = new ArrayList<>();
    private HistoryWriter writer;

    private GitRepository fetch(boolean filters, String... wanted) throws IOException {
        return served(filters, address -> PartialFetch.of(address, List.of(wanted), folder.resolve("copy")));
    }

    private GitRepository withoutFiles(boolean filters, String... more) throws IOException {
        return served(filters, address -> {
            PartialFetch.withoutFiles(address, List.of(more), folder.resolve("copy"));
            return GitRepository.open(folder.resolve("copy"));
        });
    }

    private GitRepository served(boolean filters, Function<String, GitRepository> client) throws IOException {
        Daemon server = new Daemon(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        try (Repository origin = new FileRepositoryBuilder()
                .setGitDir(folder.resolve("origin").toFile())
                .build()) {
            origin.getConfig().setBoolean("uploadpack", null, "allowfilter", filters);
            origin.getConfig().setBoolean("uploadpack", null, "allowanysha1inwant", filters);
            origin.getConfig().save();
            server.setRepositoryResolver((unused, name) -> {
                origin.incrementOpen();
                return origin;
            });
            if (!lost.isEmpty()) {
                server.setUploadPackFactory((unused, repository) -> lacking(repository));
            }
            server.start();
            return client.apply("git://127.0.0.1:" + server.getAddress().getPort() + "/acme/shop");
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
        writer = new HistoryWriter(folder.resolve("origin"));
        ids.add(writer.commit("Start", Map.of("untouched", "large\n", "f", "version0\n")));
        for (int i = 1; i < 8; i++) {
            ids.add(writer.commit("Change " + i, Map.of("f", "version" + i + "\n"), ids.get(i - 1)));
        }
        writer.branch("main", ids.get(7));
    }

    @AfterEach
    void close() {
        writer.close();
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

    /** Adds a release with notes on main, a branch, and a commit that nothing reaches. Returns the last. */
    private String writeMore() throws IOException {
        ids.add(writer.commit("Release", Map.of("CHANGES.md", "1.0\n", "docs/NEWS", "Mended\n"), ids.get(7)));
        writer.branch("main", ids.get(8));
        writer.tag("v1.0", ids.get(8));
        writer.branch("old/stable", writer.commit("Backport", Map.of("g", "copy\n"), ids.get(2)));
        return writer.commit("Dangle", Map.of("h", "lost\n"), ids.get(4));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCloneWithoutFilesHasTheGraphTagsAndReleaseNotes(boolean filters) throws IOException {
        writeMore();
        try (GitRepository origin = GitRepository.open(folder.resolve("origin"));
                GitRepository copy = withoutFiles(filters)) {
            assertThat(copy.name()).isEqualTo("acme/shop");
            assertThat(copy.allIds()).hasSize(10).hasSameElementsAs(origin.allIds());
            assertThat(copy.branches()).containsOnlyKeys("main", "old/stable").isEqualTo(origin.branches());
            assertThat(copy.tags()).isEqualTo(Map.of("v1.0", ids.get(8)));
            assertThat(copy.resolve("HEAD")).isEqualTo(ids.get(8));
            assertThat(copy.releaseNotes()).containsExactly("1.0", "Mended");
            assertThat(copy.changedFiles(ids.get(3))).isEqualTo(origin.changedFiles(ids.get(3)));
            assertThat(copy.isWhole(copy.commit(ids.get(3)).id())).isEqualTo(!filters);
        }
    }

    @Test
    void itAlsoGetsACommitThatNothingReachesAndGoesOnPastWhatIsGone() throws IOException {
        String unreached = writeMore();
        lost.add(new ObjectInserter.Formatter().idFor(Constants.OBJ_BLOB, "1.0\n".getBytes(UTF_8)));
        try (GitRepository copy = withoutFiles(true, "f".repeat(40), unreached)) {
            assertThat(copy.holds(unreached)).isTrue();
            assertThat(copy.isShallow()).isFalse();
            assertThat(copy.releaseNotes()).containsExactly("Mended");
        }
    }

    @Test
    void aServersHeadMayNameNoBranch() throws IOException {
        Files.writeString(folder.resolve("origin/HEAD"), "ref: refs/heads/gone\n");
        try (GitRepository copy = withoutFiles(true)) {
            assertThat(copy.allIds()).hasSameElementsAs(ids);
        }
    }
}
