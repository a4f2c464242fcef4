package fixtrace.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Maps;
import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.experiment.task.Training;
import fixtrace.io.AtomicFile;
import fixtrace.learn.Example;
import fixtrace.learn.system.SavedSystem;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import fixtrace.source.file.CommitFile;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import fixtrace.store.ModelFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A repository is known by its history. Each made-up one has 24 commits, of which the odd ones are fixes. */
class IdentityTest {
    private static final String SAVED = "systems: [{use: saved, model: m.json.gz}]\nsplits: [whole]\n";

    @TempDir
    Path root;

    private final Map<String, List<String>> histories = new HashMap<>();

    @BeforeEach
    void writeClones() throws IOException {
        clone("acme/shop", "shop");
        clone("acme/blog", "blog");
    }

    private Path clone(String folder, String history) throws IOException {
        Path path = root.resolve("clones").resolve(folder);
        List<String> ids = new ArrayList<>();
        try (HistoryWriter writer = new HistoryWriter(path).by(history)) {
            for (int i = 0; i < 24; i++) {
                ids.add(writer.commit(
                        (i % 2 == 1 ? "Escape input " : "Tidy layout ") + history + i,
                        Map.of("File" + i + ".java", history + i + "();\n"),
                        ids.stream().skip(Math.max(0, i - 1)).toArray(String[]::new)));
            }
            writer.branch("main", ids.get(23));
        }
        histories.put(history, ids);
        return path;
    }

    /** Rows for eight commits. */
    private String rows(Object repo, String history, int first) {
        StringBuilder rows = new StringBuilder();
        for (int i = first; i < first + 8; i++) {
            rows.append(repo + "," + histories.get(history).get(i) + "," + i % 2 + "\n");
        }
        return rows.toString();
    }

    private Part<Dataset> labels(String file, String rows) {
        AtomicFile.write(root.resolve(file), "repo,commit,label\n" + rows);
        return Dataset.KIND.read(Value.of(Map.of("use", "own", "labels", root.resolve(file))));
    }

    private Workspace workspace() {
        return new Workspace(MadeUpData.folders(root), false, Samples.WORKERS);
    }

    private ModelFile<SavedSystem> train(Part<Dataset> data, String... without) {
        ModelFile<SavedSystem> model = Training.system(data, Value.of("sabetta"), List.of(without), workspace());
        model.write(root.resolve("m.json.gz"));
        return model;
    }

    private Plan plan(String rows, String yaml) {
        labels("test.csv", rows);
        AtomicFile.write(root.resolve("e.yaml"), "dataset: {use: own, labels: test.csv}\n" + yaml);
        return ExperimentFile.read(root.resolve("e.yaml"));
    }

    private Set<String> tested(String rows, String yaml) {
        return Runner.run(plan(rows, yaml), workspace())
                .predictions()
                .stringColumn("repo")
                .asSet();
    }

    private List<Example> examples(Part<Dataset> data) {
        return data.get().load(workspace()).examples();
    }

    @ParameterizedTest
    @ValueSource(strings = {"acme__shop", "renamed/store", "mirror.git", "Other/SHOP"})
    void aModelIsNotMeasuredOnOtherCommitsOfItsHistoryInAnyFolder(String folder) throws IOException {
        clone(folder, "shop");
        train(labels("train.csv", rows("acme/shop", "shop", 0)));

        assertThat(tested(rows(folder, "shop", 12) + rows("acme/blog", "blog", 0), SAVED))
                .containsOnly("acme/blog");
    }

    @Test
    void anUnrelatedNamesakeIsMeasuredAndTrainedOn() throws IOException {
        clone("other/shop", "mall");
        train(labels("train.csv", rows("acme/shop", "shop", 0)));

        assertThat(tested(rows("other/shop", "mall", 0), SAVED)).containsOnly("other/shop");
        assertThat(tested(rows("other/shop", "mall", 0), "training: {use: own, labels: train.csv}\nsystems: [sabetta]"))
                .containsOnly("other/shop");
    }

    @Test
    void aModelOfAFileOfCommitsIsKnownByTheirIdsEvenIfCutShort() {
        List<CommitFile.Entry> entries = new ArrayList<>();
        try (GitRepository shop = GitRepository.open(root.resolve("clones/acme/shop"))) {
            for (int i = 0; i < 8; i++) {
                var commit = shop.commit(histories.get("shop").get(i));
                entries.add(new CommitFile.Entry(
                        new Commit(
                                "https://ci:secret@host/anon",
                                commit.id().substring(0, 12),
                                commit.message(),
                                commit.time(),
                                "",
                                commit.files()),
                        Optional.of(i % 2 == 1),
                        true));
            }
        }
        CommitFile.write(entries, root.resolve("train.jsonl"));
        var model = train(Dataset.KIND.read(Value.of(Map.of("use", "own", "commits", root.resolve("train.jsonl")))));

        assertThat(model.provenance()).containsEntry("repositories", List.of("https://host/anon"));
        assertThat(tested(rows("acme/shop", "shop", 12) + rows("acme/blog", "blog", 0), SAVED))
                .containsOnly("acme/blog");
    }

    @Test
    void aModelFromBeforeIsKnownByTheNamesThatItRecorded() throws IOException {
        clone("acme__Shop", "shop");
        var model = train(labels("train.csv", rows("acme/shop", "shop", 0)));
        ModelFile.of("detector", Maps.filterKeys(model.provenance(), key -> !key.equals("histories")), model.model())
                .write(root.resolve("m.json.gz"));

        assertThat(tested(rows("acme__Shop", "shop", 12) + rows("acme/blog", "blog", 0), SAVED))
                .containsOnly("acme/blog");
    }

    @Test
    void anArchiveLeavesOutAndJoinsTheSameWithoutClones() throws IOException {
        clone("fork", "shop");
        clone("journal", "blog");
        clone("wiki", "wiki");
        train(labels("train.csv", rows("acme/shop", "shop", 0)));
        Plan plan = plan(
                rows("fork", "shop", 12)
                        + rows("acme/blog", "blog", 0)
                        + rows("journal", "blog", 12)
                        + rows("wiki", "wiki", 0),
                "systems: [{use: saved, model: m.json.gz}, sabetta]\nsplits: [{use: project, folds: 2}]");
        Result direct = Runner.run(plan, workspace());
        Runner.bundle(List.of(plan), workspace(), MadeUpData.folders(root).bundle());

        Result rerun =
                Runner.run(plan, Workspace.ofArchive(root.resolve("home"), root.resolve("empty"), Samples.WORKERS));

        assertThat(rerun.predictions().stringColumn("repo").asSet()).containsOnly("acme/blog", "journal", "wiki");
        assertThat(rerun.predictions().printAll())
                .isEqualTo(direct.predictions().printAll());
    }

    @Test
    void trainingOnAnotherDatasetLeavesOutTheTestedHistory() throws IOException {
        clone("store", "shop");
        labels("train.csv", rows("acme/shop", "shop", 0) + rows("acme/blog", "blog", 0));

        Plan plan = plan(rows("store", "shop", 12), "training: {use: own, labels: train.csv}\nsystems: [sabetta]");

        assertThat(Runner.run(plan, workspace()).notes()).anyMatch(note -> note.endsWith("also tested: acme/shop."));
    }

    @Test
    void aRenamedOrShallowCloneIsOneProjectWithItsOriginAndNamesakesAreTwo() throws IOException {
        clone("new/shop", "shop");
        Files.writeString(
                clone("cut", "shop").resolve("shallow"), histories.get("shop").get(15) + "\n");
        Path first = clone("a/wiki", "one");
        Path second = clone("b/wiki", "two");

        List<Example> rows = examples(labels(
                "all.csv",
                rows("acme/shop", "shop", 0)
                        + rows("new/shop", "shop", 8)
                        + rows("cut", "shop", 16)
                        + rows(first, "one", 0)
                        + rows(second, "two", 0)));

        assertThat(rows.stream().map(row -> row.repo() + " in " + row.project()).distinct())
                .containsExactly(
                        "acme/shop in acme/shop",
                        "new/shop in acme/shop",
                        "cut in acme/shop",
                        "wiki in wiki",
                        "wiki (2) in wiki (2)");
    }

    @Test
    void followUpsOfForksAreOneProjectAndOfNamesakesTwo() throws IOException {
        StringBuilder csv = new StringBuilder("repo,fix,follow_up\n");
        List<Path> folders =
                List.of(root.resolve("clones/acme/shop"), clone("store", "shop"), clone("other/shop", "mall"));
        for (int i = 0; i < 3; i++) {
            List<String> ids = histories.get(i < 2 ? "shop" : "mall");
            csv.append(folders.get(i) + "," + ids.get(5 * i + 1) + "," + ids.get(5 * i + 2) + "\n");
        }
        AtomicFile.write(root.resolve("pairs.csv"), csv.toString());

        List<Example> rows =
                examples(Dataset.KIND.read(Value.of(Map.of("use", "follow-ups", "pairs", root.resolve("pairs.csv")))));

        assertThat(rows.stream().map(row -> row.repo() + " in " + row.project()).distinct())
                .containsExactly("shop in shop", "store in shop", "shop (2) in shop (2)");
    }

    @Test
    void aProjectIsLeftOutOfTrainingByAnyOfItsNamesOrByAClone() throws IOException {
        clone("new/shop", "shop");
        Part<Dataset> data = labels(
                "train.csv", rows("acme/shop", "shop", 0) + rows("new/shop", "shop", 8) + rows("acme/blog", "blog", 0));

        for (String name :
                List.of("acme/shop", "NEW/shop", clone("elsewhere", "shop").toString())) {
            assertThat(train(data, name).provenance()).containsEntry("repositories", List.of("acme/blog"));
        }
        Path unrelated = clone("other/shop", "mall");
        assertThatThrownBy(() -> train(data, unrelated.toString()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no project with the history of shop");
    }

    @Test
    void aToolsScoresAreFoundByCommitWhateverItCallsTheRepository() {
        AtomicFile.write(root.resolve("tool.csv"), "repo,commit,score\n" + rows("acme__store", "shop", 0));

        Result result = Runner.run(
                plan(rows("acme/shop", "shop", 0), "systems: [{use: scores, file: tool.csv}]\nsplits: [whole]"),
                workspace());

        assertThat(result.value("f1")).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://ci:secret@git.invalid/acme/shop.git",
                "https://secret@git.invalid/acme/shop",
                "HTTPS://ci:secret/secret@secret@git.invalid/acme/shop",
                "git+https://ci:secret@git.invalid/acme/shop",
                "ci:secret@git.invalid/acme/shop"
            })
    void noPasswordOrFolderIsInANameOrANote(String url) throws IOException {
        clone("shop", "shop");
        Path noRepository = Files.createDirectory(root.resolve("empty"));
        String unread = rows("ssh://ci:secret@git.invalid/gone", "blog", 0)
                + rows("ci:secret@git.invalid/gone", "blog", 0)
                + rows(root.resolve("gone"), "blog", 0)
                + rows("file://" + root.resolve("gone"), "blog", 0)
                + rows(noRepository, "blog", 0);
        Part<Dataset> labels =
                labels("all.csv", rows(url, "shop", 0) + rows(root.resolve("clones/acme/blog"), "blog", 0) + unread);

        Dataset.Loaded data = labels.get().load(workspace());

        assertThat(data.examples()).hasSize(16);
        assertThat(data.notes()).filteredOn(note -> note.startsWith("Left out")).hasSize(40);
        assertThat(data.examples() + " " + data.notes()).doesNotContain("secret", root.toString());
    }
}
