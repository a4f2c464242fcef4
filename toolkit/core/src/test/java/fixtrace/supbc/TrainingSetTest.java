package fixtrace.supbc;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableBiMap;
import fixtrace.Samples;
import fixtrace.history.History;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainingSetTest {
    @TempDir
    Path folder;

    private HistoryWriter writer;
    private final Map<String, String> ids = new HashMap<>();

    @BeforeEach
    void start() throws IOException {
        writer = new HistoryWriter(folder);
    }

    @AfterEach
    void finish() {
        writer.close();
    }

    /** The commit is known by the last word of its message. */
    private void commit(String message, String... parents) throws IOException {
        String id = writer.commit(
                message, Map.of(), Arrays.stream(parents).map(ids::get).toArray(String[]::new));
        ids.put(message.substring(message.lastIndexOf(' ') + 1), id);
        writer.branch("main", id);
    }

    private History history() {
        try (GitRepository repository = GitRepository.open(folder)) {
            return History.of(repository, "HEAD");
        }
    }

    private List<String> pairs(int n) {
        Map<String, String> names = ImmutableBiMap.copyOf(ids).inverse();
        return TrainingSet.create(history(), TrainingSet.pullRequests(history()), n).stream()
                .map(pair -> names.get(pair.fix()) + (pair.relevant() ? "+" : "-") + names.get(pair.child()))
                .toList();
    }

    private void request(String title, String base, String tip) throws IOException {
        commit("Merge pull request #1 from ada/topic\n\n" + title + " M", base, tip);
    }

    @Test
    void neighboursAreRelevantAndTheParentIsNot() throws IOException {
        commit("base");
        commit("a", "base");
        commit("b", "a");
        commit("c", "b");
        request("Fixes a crash", "base", "c");
        assertThat(pairs(3)).containsExactly("a+b", "b+c", "base-a");
        assertThat(pairs(2)).isEmpty();
    }

    @Test
    void aRequestWithoutAKeywordGivesNothing() throws IOException {
        commit("base");
        commit("a", "base");
        commit("prefix b", "a");
        request("Add a fixture", "base", "b");
        assertThat(pairs(4)).isEmpty();
    }

    @Test
    void aRequestThatStartsAtARootCommitHasNoIrrelevantPair() throws IOException {
        commit("base");
        commit("a");
        commit("b", "a");
        request("bug", "base", "b");
        assertThat(pairs(2)).containsExactly("a+b");
    }

    @Test
    void aMergeBeforeTheRequestIsLookedThroughToItsFirstPlainParent() throws IOException {
        commit("left");
        commit("right");
        commit("merge", "left", "right");
        commit("a", "merge");
        commit("b", "a");
        commit("c", "b");
        request("bug", "merge", "c");
        assertThat(pairs(4)).containsExactly("a+b", "b+c", "left-a");
    }

    @ParameterizedTest
    @CsvSource({"b, a+b p-a", "c, a+b b+c p-a q-a"})
    void nestedMergesGiveAtMostOneAncestorFewerThanCommits(String tip, String expected) throws IOException {
        for (String name : List.of("p", "q", "r")) {
            commit(name);
            commit("other" + name);
            commit("merge" + name, name, "other" + name);
        }
        commit("top", "mergep", "mergeq", "merger");
        commit("a", "top");
        commit("b", "a");
        commit("c", "b");
        request("bug", "top", tip);
        assertThat(String.join(" ", pairs(4))).isEqualTo(expected);
    }

    @Test
    void aRequestThatMergedTheMainLineHasOnlyItsOwnCommitsAndNoPairs() throws IOException {
        commit("base");
        commit("a", "base");
        commit("later", "base");
        commit("sync", "a", "later");
        request("bug", "later", "sync");
        assertThat(TrainingSet.pullRequests(history()).get(0).commits())
                .extracting(Revision::message)
                .containsExactly("a", "sync");
        assertThat(pairs(4)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Merge pull request #12 from a/b, 1",
        "Merge #12: title, 1",
        "Merge owner/repo#12: title, 1",
        "Merge branch 'fix-#12', 0"
    })
    void theThreeFormsOfMergeMessageAreRecognised(String message, int requests) throws IOException {
        commit("base");
        commit("a", "base");
        commit(message, "base", "a");
        assertThat(TrainingSet.pullRequests(history())).hasSize(requests).allMatch(request -> request.number() == 12);
    }

    @ParameterizedTest
    @CsvSource({
        "Fixed it, true",
        "it CRASHES, true",
        "failing test, true",
        "prefix and debugger, false",
        "Squashed: fix, false"
    })
    void bugFixesAreFoundByWholeWords(String message, boolean expected) {
        assertThat(Keywords.isBugFix(new Revision("id", List.of(), message, Samples.START, Samples.START)))
                .isEqualTo(expected);
    }
}
