package fixtrace.app;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.source.file.CsvFile;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutOfMemoryTest {
    private static final List<String> SMALL_HEAP = List.of("-Xmx96m", "-XX:+UseParallelGC");

    @TempDir
    static Path folder;

    /** Long messages stand in for a long history. The large repository is the first that a process meets. */
    @BeforeAll
    static void writeRepositories() throws IOException {
        repository("giant", 40, "See abc1234.\n" + "word ".repeat(700_000));
        repository("shop", 1, "Fix XSS");
        repository("blog", 1, "Escape the title");
        Files.writeString(folder.resolve("list.txt"), "giant\nshop\nblog\n");
    }

    private static void repository(String name, int commits, String message) throws IOException {
        try (HistoryWriter history = new HistoryWriter(folder.resolve(name))) {
            String last = history.commit("Start " + name, Map.of("a.py", name));
            for (int i = 0; i < commits; i++) {
                last = history.commit("Change " + i + "\n\n" + message, Map.of("a.py", "escape(" + i + ")"), last);
            }
            history.branch("main", last);
        }
    }

    @Test
    void theOtherRepositoriesOfAListAreWritten() throws IOException {
        Run run = Run.apart(folder, SMALL_HEAP, "scan", "--list", "list.txt", "--threads", 4, "--out", "scan.csv");

        assertThat(run.err()).contains("giant does not fit in memory", "1 failed");
        assertThat(run.status()).isEqualTo(1);
        assertThat(CsvFile.read(folder.resolve("scan.csv"), "repo"))
                .extracting(line -> line.get("repo"))
                .containsOnly("shop", "blog");
    }

    @Test
    void aShardGoesOnToo() throws IOException {
        Run run = Run.apart(folder, SMALL_HEAP, "scan", "--list", "list.txt", "--threads", 1, "--shard", "1/1");

        assertThat(run.err()).contains("giant does not fit in memory", "shop: 2 commits", "blog: 2 commits");
        assertThat(run.status()).isZero();
    }
}
