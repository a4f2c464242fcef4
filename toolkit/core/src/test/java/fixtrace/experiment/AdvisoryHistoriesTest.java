package fixtrace.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.experiment.data.Datasets;
import fixtrace.experiment.data.commits.Advisories;
import fixtrace.experiment.data.commits.FetchedCommits;
import fixtrace.experiment.data.origin.Downloads;
import fixtrace.experiment.task.Training;
import fixtrace.hermes.Hermes;
import fixtrace.hermes.HistoryView;
import fixtrace.learn.Counts;
import fixtrace.learn.Splits;
import fixtrace.plugin.Value;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import fixtrace.source.lineage.Lineages;
import fixtrace.work.Shard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Views of histories on the small advisories, of which one repository has made-up commits. */
class AdvisoryHistoriesTest {
    private static final Advisories SMALL = new Advisories(true, false);
    private static final Advisories.Repository FIRST = SMALL.repositories().get(0);

    @TempDir
    Path root;

    private Folders folders;
    private Path history;
    private Experiment experiment;
    private final Set<String> linesSeen = ConcurrentHashMap.newKeySet();

    @BeforeEach
    void writeCommits() {
        folders = MadeUpData.folders(root);
        MadeUpData.writeAdvisories(folders, id -> "Change");
        history = new FetchedCommits(workspace(false), Advisories.NAME).historyFolder(FIRST.name());
        HistoryView told = (commit, around) -> {
            linesSeen.addAll(commit.files().get(0).hunks().get(0).added());
            return Counts.of(around.revision(commit.id()).subject(), 1);
        };
        experiment = Experiment.on(Datasets.advisories().with("small", true))
                .system("told", Hermes.sabetta().views("message").plus("told", told))
                .splits(Splits.random(2));
    }

    private Workspace workspace(boolean fromSource) {
        return new Workspace(folders, fromSource, Samples.WORKERS);
    }

    private Result run() {
        try (Workspace workspace = workspace(false)) {
            return experiment.run(workspace);
        }
    }

    /** No made-up commit has a labelled id, so one is copied under each. Only there does its message tell its label. */
    private void writeHistory() throws IOException {
        try (HistoryWriter writer = new HistoryWriter(history)) {
            String start = writer.commit("Start", Map.of("f", "0"));
            String fix = writer.commit("Mend", Map.of("f", "1"), start);
            String other = writer.commit("Tidy", Map.of("f", "2"), start);
            writer.branch("main", start);
            for (var row : FIRST.rows().entrySet()) {
                Files.createDirectories(object(row.getKey()).getParent());
                Files.copy(object(row.getValue().flag("label") ? fix : other), object(row.getKey()));
            }
        }
    }

    private Path object(String id) {
        return history.resolve("objects").resolve(id.substring(0, 2)).resolve(id.substring(2));
    }

    private static void delete(Path folder) throws IOException {
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }

    private List<String> get(List<String> log) {
        return new Downloads(workspace(false), root.toUri() + "hosted/", Shard.ALL, log::add).advisories(SMALL);
    }

    @Test
    void aHistoryIsBroughtOnceAndTriedAgainIfThatFailed() throws IOException {
        List<String> log = new ArrayList<>();
        assertThat(get(log)).contains(FIRST.name());
        assertThat(log).filteredOn(line -> line.contains("no history")).hasSize(1);
        assertThat(history).doesNotExist();

        try (HistoryWriter writer = new HistoryWriter(root.resolve("hosted").resolve(FIRST.name()))) {
            writer.branch("main", writer.commit("Start", Map.of("NEWS", "First\n")));
        }
        assertThat(get(log)).doesNotContain(FIRST.name());
        try (GitRepository brought = GitRepository.open(history)) {
            assertThat(brought.releaseNotes()).containsExactly("First");
        }

        delete(root.resolve("hosted"));
        assertThat(get(log)).doesNotContain(FIRST.name());
    }

    @Test
    void aUsersCloneSavesTheDownload() throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folders.clones().resolve(FIRST.name()))) {
            writer.branch("main", writer.commit("Start", Map.of("f", "0")));
        }

        assertThat(get(new ArrayList<>())).doesNotContain(FIRST.name());
        assertThat(history).doesNotExist();
    }

    @Test
    void aViewGetsTheFetchedLinesAndTheFetchedHistory() throws IOException {
        assertThatThrownBy(this::run).hasMessageContainingAll(FIRST.name(), "'./fixtrace data get advisories --small'");
        writeHistory();

        assertThat(run().value("f1")).isEqualTo(1);
        assertThat(linesSeen).containsExactly("a();");
    }

    @Test
    void aTrainedModelKnowsTheFetchedHistoryByItsRoot() throws IOException {
        writeHistory();

        try (Workspace workspace = workspace(false)) {
            Value system = Value.of(Map.of("use", "sabetta", "views", List.of("message")));
            var model = Training.system(Datasets.advisories().with("small", true), system, List.of(), workspace);
            assertThat(Lineages.recordedIn(model.provenance()).all())
                    .singleElement()
                    .matches(lineage -> lineage.whole() && lineage.roots().size() == 1);
        }
    }

    private void bundle() throws IOException {
        writeHistory();
        try (Workspace workspace = workspace(true)) {
            Runner.bundle(List.of(experiment.plan()), workspace, folders.bundle());
        }
        linesSeen.clear();
    }

    @Test
    void theBundleNeedsNeitherCommitsNorHistories() throws IOException {
        bundle();
        delete(folders.cache());

        Result result = run();

        assertThat(result.value("f1")).isEqualTo(1);
        assertThat(result.provenance().origins()).doesNotContain("source data");
        assertThat(linesSeen).isEmpty();
    }

    @Test
    void whatIsAtHandComesBeforeTheBundle() throws IOException {
        bundle();
        run();
        assertThat(linesSeen).containsExactly("a();");

        MadeUpData.writeAdvisories(folders, id -> "Mend a use after free");
        try (Workspace workspace = workspace(false)) {
            assertThat(SMALL.summary(workspace).orElseThrow().tags()).doesNotContainKey("silent");
        }
        delete(folders.cache());
        try (Workspace workspace = workspace(false)) {
            assertThat(SMALL.summary(workspace).orElseThrow().tags()).containsKey("silent");
        }
    }
}
