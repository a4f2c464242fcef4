package fixtrace.scan;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import fixtrace.history.History;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import fixtrace.work.Workers;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageDetailsTest {
    @ParameterizedTest
    @CsvSource({"3, 3, 400", "500, 500, 100", "1300, 1250, 40"})
    void theMoreDiffsTheShorterEach(int wanted, int kept, int lines) {
        Hunk hunk = new Hunk(0, List.of(), 1, Collections.nCopies(500, "check();"));
        List<FileChange> files = List.of(FileChange.of("a.c", "a.c", List.of(hunk)));
        List<Commit> commits = new ArrayList<>();
        for (int i = 0; i < wanted; i++) {
            commits.add(new Commit("shop", "c" + i, "Check", Instant.ofEpochSecond(i), "ada", files));
        }
        List<String> ids = Lists.transform(commits, Commit::id);

        var diffs = PageDetails.diffs(ids, History.of(commits), Workers.standard());

        assertThat(diffs.keySet()).containsExactlyElementsOf(ids.subList(0, kept));
        assertThat(diffs.values()).allSatisfy(diff -> {
            assertThat(diff).hasSize(lines + 1);
            assertThat(diff.get(lines).text()).startsWith("lines are left out here");
        });
    }
}
