package fixtrace.experiment.data.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Datasets;
import fixtrace.experiment.data.NamedClones;
import fixtrace.experiment.data.pairs.FollowUps.KnownPair;
import fixtrace.io.AtomicFile;
import fixtrace.learn.Example;
import fixtrace.learn.SparseVector;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import fixtrace.supbc.Finder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShortlistedPairsTest {
    @TempDir
    Path root;

    private Dataset.Loaded load(String fix, String followUp) {
        AtomicFile.write(root.resolve("mine.csv"), "repo,fix,follow_up\nnet," + fix + "," + followUp);
        return Datasets.named("follow-ups")
                .with("pairs", root.resolve("mine.csv"))
                .get()
                .load(new Workspace(MadeUpData.folders(root), true, Samples.WORKERS));
    }

    /** A commit every four days, each to the same file. The fix is number 20, so its window ends with number 65. */
    @ParameterizedTest
    @CsvSource({
        "0, 0, 0",
        "23, 23, 9000",
        "21, 21, 9000",
        "23, 32, 9000",
        "50, 50, 100",
        "23, 23, -9000",
        "20, 20, -9000",
        "20, 20, 9000",
        "0, 0, 9000",
        "89, 89, -9000"
    })
    void aWrongClockMovesNoWindow(int firstWrong, int lastWrong, int days) throws IOException {
        List<String> ids = new ArrayList<>();
        try (HistoryWriter writer = new HistoryWriter(root.resolve("clones/net"))) {
            for (int i = 0; i < 90; i++) {
                Duration error = Duration.ofDays(firstWrong <= i && i <= lastWrong ? days : 0);
                writer.after(Duration.ofDays(4).plus(error));
                ids.add(writer.commit(
                        "Step " + i,
                        Map.of("a.c", i + "\n"),
                        ids.stream().skip(Math.max(0, i - 1)).toArray(String[]::new)));
                writer.after(error.negated());
            }
            writer.branch("main", ids.get(89));
        }
        int last = firstWrong == 20 ? 64 : 65; // a misdated fix has its parent's date

        assertThat(load(ids.get(20), ids.get(60)).examples())
                .extracting(row -> row.ids().get(1))
                .isEqualTo(ids.subList(21, last + 1));
    }

    @Test
    void aFollowUpThatIsNotOnTheShortlistIsMissedAndIsNoRow() throws IOException {
        String fix;
        String child;
        String followUp;
        try (HistoryWriter writer = new HistoryWriter(root.resolve("clones/net"))) {
            fix = writer.commit("Fix it", Map.of("a.c", "check();\n"));
            child = writer.commit("Go on", Map.of("b.c", "more();\n"), fix);
            writer.after(Duration.ofDays(200));
            followUp = writer.commit("Fix it again", Map.of("a.c", "check(all);\n"), child);
            writer.branch("main", followUp);
        }

        Dataset.Loaded data = load(fix, followUp);

        assertThat(data.examples()).extracting(Example::ids).containsExactly(List.of(fix, child));
        assertThat(data.missed()).extracting(Example::ids).containsExactly(List.of(fix, followUp));
        assertThat(data.notes()).singleElement().asString().contains("1 candidates", "1 are not on the shortlist");
        assertThat(load(fix, followUp).missed()).as("from the cache").isEqualTo(data.missed());
        assertThat(load(followUp, child).notes()).anyMatch(note -> note.endsWith("are not measured: 1."));
    }

    @Test
    void aFollowUpThatOnlyAModelConfirmedIsNoPartOfTheDeclaredOnesRecall() throws IOException {
        List<String> ids = new ArrayList<>();
        try (HistoryWriter writer = new HistoryWriter(root.resolve("net"))) {
            ids.add(writer.commit("Fix it", Map.of("a.c", "check();\n")));
            for (int i = 0; i < 3; i++) {
                ids.add(writer.commit("Step " + i, Map.of("a.c", "check(" + i + ");\n"), ids.get(i)));
            }
            writer.branch("main", ids.get(3));
        }
        var declared = new KnownPair("net", "", ids.get(0), ids.get(1), true, false);
        var confirmed = new KnownPair("net", "", ids.get(0), ids.get(2), true, true);
        var refuted = new KnownPair("net", "", ids.get(0), ids.get(3), false, true);

        assertThat(slices(declared, confirmed, refuted)).containsExactly("true known", "true", "false known");
        assertThat(slices(confirmed, refuted)).containsExactly("false read", "true read", "false read");
    }

    /** Each row's label, and the slice that it is measured in. */
    private List<String> slices(KnownPair... pairs) {
        try (GitRepository repository = GitRepository.open(root.resolve("net"));
                Workspace workspace = new Workspace(MadeUpData.folders(root), true, Samples.WORKERS)) {
            var clone = new NamedClones.Clone("net", repository);
            var sampling = new ShortlistedPairs.Sampling(false, 0);
            List<String> slices = new ArrayList<>();
            for (Example row : new ShortlistedPairs(clone, List.of(pairs), sampling, workspace)
                    .listing()
                    .rows()) {
                String known = row.tags().contains("known") ? " known" : "";
                slices.add(row.label() + known + (row.tags().contains("read") ? " read" : ""));
            }
            return slices;
        }
    }

    @Test
    void whatACloneLackedIsSaidAndReadOnceItIsThere() throws IOException {
        Path clone = root.resolve("clones/net");
        String fix;
        String followUp;
        try (HistoryWriter writer = new HistoryWriter(clone)) {
            fix = writer.commit("Fix it", Map.of("a.c", "check();\n"));
            followUp = writer.commit("Fix it again", Map.of("a.c", "check(all);\n"), fix);
            writer.branch("main", followUp);
        }
        Path blob;
        try (GitRepository repository = GitRepository.open(clone)) {
            String id = repository.changedFiles(followUp).files().get("a.c").after();
            blob = clone.resolve("objects/" + id.substring(0, 2) + "/" + id.substring(2));
        }
        Files.move(blob, root.resolve("away"));
        Dataset.Loaded partial = load(fix, followUp);
        assertThat(rewritten(partial)).isZero();
        assertThat(partial.notes()).anyMatch(note -> note.contains("the clone lacks: net (1)"));

        Files.move(root.resolve("away"), blob);
        Dataset.Loaded whole = load(fix, followUp);

        assertThat(rewritten(whole)).isOne();
        assertThat(whole.notes()).hasSize(1);
    }

    private static float rewritten(Dataset.Loaded data) {
        var blame = data.columns(
                        List.of(Finder.named("follow-up").views("blame").part()))
                .get(0)
                .get(0);
        return blame.get(0).orElseThrow().get(SparseVector.hash("rewritten"));
    }
}
