package fixtrace.supbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.Samples;
import fixtrace.model.InputException;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoChangeTest {
    /** Each letter is a file. So a has the commits 0, 1 and 2; b has 0, 1, 3 and 4; c has 4 and 5; and n has none. */
    private static final List<String> BEFORE = List.of("ab", "ab", "a", "b", "bc", "c");

    @ParameterizedTest
    @CsvSource({
        "a, b, 2, 5, 0",
        "b, a, 2, 5, 0",
        "a, c, 0, 5, 0",
        "a, a, 3, 3, 1",
        "ac, b, 3, 6, 0",
        "ab, b, 4, 5, 0.5",
        "n, n, 0, 1, 1"
    })
    void itIsTheShareOfEarlierCommitsThatChangedFilesOfBoth(
            String fix, String child, double both, double either, double inCommon, @TempDir Path folder)
            throws IOException {
        List<String> commits = new ArrayList<>(BEFORE);
        commits.addAll(List.of(fix, child, "abcn"));
        List<String> ids = new ArrayList<>();
        try (HistoryWriter writer = new HistoryWriter(folder)) {
            String[] parents = {};
            for (String letters : commits) {
                Map<String, String> files = new HashMap<>();
                letters.chars().forEach(letter -> files.put(Character.toString(letter), "version " + ids.size()));
                String id = writer.commit("Change " + letters, files, parents);
                ids.add(id);
                parents = new String[] {id};
            }
            writer.branch("main", parents[0]);
        }
        try (GitRepository repository = GitRepository.open(folder)) {
            Pair pair = Pair.in(repository, ids.get(BEFORE.size()), ids.get(BEFORE.size() + 1));
            assertThat(Features.coChange(pair)).isEqualTo(both / either);
            assertThat(Features.fileAssociation(pair)).isEqualTo(inCommon);
        }
    }

    @Test
    void aPairWithoutARepositoryHasNoValue() {
        Pair pair = Pair.of(Samples.commit("Fix"), Samples.commit("Again"));
        assertThatThrownBy(() -> Features.coChange(pair))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Pair.in");
    }
}
