package fixtrace.supbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Lists;
import fixtrace.history.History;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import fixtrace.supbc.later.Candidate;
import fixtrace.supbc.later.CandidateView;
import fixtrace.supbc.later.Shortlists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which later commits get onto a fix's shortlist, and what views learn of them. */
class ShortlistsTest {
    @TempDir
    Path folder;

    private HistoryWriter writer;
    private GitRepository repository;
    private String fix;
    private String last;
    private int written;

    @BeforeEach
    void writeTheFix() throws IOException {
        writer = new HistoryWriter(folder);
        last = writer.commit("Start", Map.of("net.c", "open(socket);\n"));
        fix = commit("Ada", "Fix the packet length check", "net.c", "open(socket);\ncheck(packet_length);\n");
    }

    @AfterEach
    void close() {
        writer.close();
        repository.close();
    }

    private String commit(String author, String message, String path, String text) throws IOException {
        last = writer.by(author).commit(message, Map.of(path, text), last);
        return last;
    }

    private List<String> commits(int count, String author, String path) throws IOException {
        List<String> ids = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            ids.add(commit(author, "Step " + written, path, "step(" + written++ + ");\n"));
        }
        return ids;
    }

    private List<Candidate> shortlist(String... more) throws IOException {
        writer.branch("main", last);
        repository = GitRepository.open(folder);
        return new Shortlists(History.of(repository, "main")).of(fix, Set.of(more));
    }

    private static List<String> ids(List<Candidate> shortlist) {
        return Lists.transform(shortlist, it -> it.later().id());
    }

    private static double value(String view, String term, Candidate it) {
        return CandidateView.CANDIDATES
                .of(View.KIND.named(view))
                .vector(it)
                .orElseThrow()
                .get(SparseVector.hash(term));
    }

    @Test
    void itTakesSoManyOfEachSortInTheOrderOfTheHistory() throws IOException {
        List<String> expected = new ArrayList<>(commits(12, "Bob", "other.c").subList(0, 10));
        expected.addAll(commits(12, "Ada", "other.c").subList(0, 10));
        expected.addAll(commits(62, "Bob", "net.c").subList(0, 60));
        commit("Bob", "Log each packet", "other.c", "one word in common\n");
        expected.add(commit("Bob", "Log the packet length", "other.c", "two words in common\n"));

        List<Candidate> shortlist = shortlist();

        assertThat(ids(shortlist)).isEqualTo(expected);
        assertThat(shortlist.get(10).distance()).isEqualTo(13);
        assertThat(value("shared-files", "changes of the quietest", shortlist.get(20)))
                .isEqualTo(62);
    }

    @ParameterizedTest
    @CsvSource({"main, true", "old, true", "stable, false"})
    void itFollowsHeadsBranchOrElseTheLongest(String head, boolean followsMain) throws IOException {
        List<String> onStable = commits(2, "Bob", "net.c");
        writer.branch("stable", last);
        writer.branch("old", fix);
        last = fix;
        List<String> onMain = commits(3, "Ada", "net.c");
        writer.branch("main", last);
        Files.writeString(folder.resolve("HEAD"), "ref: refs/heads/" + head + "\n");
        repository = GitRepository.open(folder);

        assertThat(ids(new Shortlists(History.of(repository)).of(fix))).isEqualTo(followsMain ? onMain : onStable);
    }

    @Test
    void aCommitTakenAsOneOfTheNextAlsoCountsAgainstTheAuthorsTen() throws IOException {
        List<String> own = commits(15, "Ada", "other.c");

        assertThat(ids(shortlist())).isEqualTo(own.subList(0, 10));
    }

    @Test
    void beyondTheWindowItTakesOnlyWhatIsAskedFor() throws IOException {
        String child = commit("Bob", "Go on", "other.c", "more();\n");
        writer.after(Duration.ofDays(200));
        List<String> late = commits(2, "Ada", "net.c");

        List<Candidate> shortlist = shortlist(late.get(1));

        assertThat(ids(shortlist)).containsExactly(child, late.get(1));
        assertThat(shortlist).extracting(Candidate::isInWindow).containsExactly(true, false);
    }

    @Test
    void theFixsLineIsFollowedAndTheBestCandidateLeadsTheOthers() throws IOException {
        commit("Bob", "Say hello", "net.c", "hello();\nopen(socket);\ncheck(packet_length);\n");
        commit("Bob", "Fix the packet length again", "net.c", "hello();\nopen(socket);\ncheck(packet_length + 1);\n");

        List<Candidate> shortlist = shortlist();

        assertThat(shortlist).extracting(Candidate::rewritesTheFix).containsExactly(false, true);
        assertThat(shortlist.get(1).evidence()).startsWith("rewrites 1 of the 1 lines that the fix wrote");
        // One line in common, which one of the two candidates has.
        double merit = Math.log((2 + 2.0) / (1 + 1));
        assertThat(value("like-lines", "REMOVES_ADDED_LINES lead", shortlist.get(1)))
                .isCloseTo(merit, within(1e-6));
        assertThat(value("like-lines", "REMOVES_ADDED_LINES lead", shortlist.get(0)))
                .isCloseTo(-merit, within(1e-6));
    }
}
