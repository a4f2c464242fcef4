package fixtrace.supbc.decision;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import fixtrace.source.tracker.IssueSource.MergedRequest;
import fixtrace.supbc.TrainingSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergedRequestsTest {
    @TempDir
    Path folder;

    @Test
    void aSquashedRequestGivesPairsIfTheCloneHasItsCommits() throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder);
                GitRepository repository = GitRepository.open(folder)) {
            String base = writer.commit("base", Map.of());
            String first = writer.commit("first", Map.of(), base);
            String second = writer.commit("second", Map.of(), first);
            writer.branch("main", writer.commit("Both, squashed (#1)", Map.of(), base));
            MergedRequests requests = MergedRequests.recorded(
                    repository,
                    "HEAD",
                    List.of(
                            new MergedRequest(1, "Title\nFixes a crash", List.of(first, second)),
                            new MergedRequest(2, "bug", List.of("f".repeat(40)))));
            assertThat(TrainingSet.create(requests.history(), requests.all(), 2))
                    .containsExactly(
                            new TrainingSet.Mined(first, second, true, 2),
                            new TrainingSet.Mined(base, first, false, 2));
            assertThat(requests.remark()).contains("lacks the commits of 1 requests");
        }
    }
}
