package fixtrace.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.io.MoreFiles;
import fixtrace.MadeUpData;
import fixtrace.experiment.data.Datasets;
import fixtrace.hermes.CommitView;
import fixtrace.hermes.Detector;
import fixtrace.hermes.Hermes;
import fixtrace.hermes.IssueView;
import fixtrace.io.Csv;
import fixtrace.learn.Counts;
import fixtrace.learn.Example;
import fixtrace.learn.Splits;
import fixtrace.learn.ViewKind;
import fixtrace.learn.system.Classifier;
import fixtrace.model.InputException;
import fixtrace.plugin.Kind;
import fixtrace.plugin.Part;
import fixtrace.source.file.DataFiles;
import fixtrace.store.Stage;
import fixtrace.text.Words;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunnerTest {
    @TempDir
    Path root;

    private Folders folders;

    @BeforeEach
    void writeData() throws IOException {
        folders = MadeUpData.folders(root);
        MadeUpData.write(folders.data(), 1);
    }

    private static Experiment both() {
        return Experiment.on(Datasets.sap())
                .system("sabetta", Hermes.sabetta())
                .system("hermes", Hermes.paper())
                .splits(Splits.random(3));
    }

    private Workspace workspace(boolean fromSource, int threads) {
        return new Workspace(folders, fromSource, new Workers(threads, Progress.SILENT));
    }

    private static String csv(Result result) throws IOException {
        StringBuilder text = new StringBuilder();
        Csv.write(result.predictions(), text);
        return text.toString();
    }

    private void bundleAndRemoveSource() throws IOException {
        Runner.bundle(List.of(both().plan()), workspace(true, 2), folders.bundle());
        MoreFiles.deleteRecursively(folders.data());
        MoreFiles.deleteRecursively(folders.cache());
    }

    @Test
    void addingToTheBundleKeepsTheRestAndNeedsNoneOfItsSource() throws IOException {
        bundleAndRemoveSource();
        String before = csv(both().run(workspace(false, 2)));
        MadeUpData.writeAdvisories(folders, id -> "Change " + id);
        Experiment added = Experiment.on(Datasets.advisories().with("small", true))
                .system("sabetta", Hermes.sabetta())
                .splits(Splits.random(2));
        String fromSource = csv(added.run(workspace(true, 2)));

        Runner.addToBundle(List.of(added.plan()), workspace(true, 2), folders.bundle());
        MoreFiles.deleteRecursively(folders.cache());

        assertThat(csv(both().run(workspace(false, 2)))).isEqualTo(before);
        assertThat(csv(added.run(workspace(false, 2)))).isEqualTo(fromSource);
    }

    @Test
    void nothingIsAddedToABundleOfOtherSourceData() throws IOException {
        bundleAndRemoveSource();
        List<Path> before = DataFiles.at(folders.bundle());
        MadeUpData.write(folders.data(), 2);

        assertThatThrownBy(() -> Runner.addToBundle(List.of(both().plan()), workspace(true, 2), folders.bundle()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("another version of");
        assertThat(DataFiles.at(folders.bundle())).isEqualTo(before);
    }

    @Test
    void theBundleGivesThePredictionsOfTheSourceAtAnyThreadCount() throws IOException {
        Result fromSource = both().run(workspace(true, 1));
        bundleAndRemoveSource();
        Result bundled = both().run(workspace(false, 4));
        assertThat(fromSource.value("hermes f1")).isGreaterThan(0.8);
        assertThat(csv(bundled)).hasLineCount(1 + 2 * 240).isEqualTo(csv(fromSource));
        assertThat(fromSource.provenance().origins()).startsWith("Computed from source data");
        assertThat(bundled.provenance().origins())
                .startsWith("Read from the bundle")
                .doesNotContain("source data");
    }

    @Test
    void aStageThatTheBundleLacksNeedsSourceData() throws IOException {
        bundleAndRemoveSource();
        assertThatThrownBy(() -> both().with("same-project", true).run(workspace(false, 2)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("FIXTRACE_DATA");
        assertThatThrownBy(() -> both().run(workspace(true, 2)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("FIXTRACE_DATA");
    }

    @Test
    void changedDataMeetsNeitherTheBundleNorTheCache() throws IOException {
        Runner.bundle(List.of(both().plan()), workspace(true, 2), folders.bundle());
        String before = csv(both().run(workspace(false, 2)));
        MadeUpData.write(folders.data(), 2);
        String after = csv(both().run(workspace(false, 2)));
        MoreFiles.deleteRecursively(folders.cache());
        assertThat(after).isNotEqualTo(before).isEqualTo(csv(both().run(workspace(true, 2))));
    }

    @Test
    void aDamagedCacheIsComputedAgainAndADamagedBundleIsReported() throws IOException {
        String expected = csv(both().run(workspace(true, 2)));
        for (Path file : cachedStages()) {
            Files.writeString(file, "damaged");
        }
        assertThat(csv(both().run(workspace(true, 2)))).isEqualTo(expected);
        bundleAndRemoveSource();
        Files.writeString(DataFiles.at(folders.bundle()).get(0), "damaged");
        assertThatThrownBy(() -> both().run(workspace(false, 2)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Restore it");
    }

    @Test
    void lambdasOfTheSameNameAreNeverConfusedOrCached() throws IOException {
        Function<CommitView, Result> with = view -> Experiment.on(Datasets.sap())
                .system(
                        "own",
                        Hermes.sabetta().views("message").plus("own", view).without("message"))
                .splits(Splits.random(3))
                .run(workspace(false, 2));
        Result useful = with.apply(Hermes.MESSAGE);
        assertThat(useful.value("f1")).isGreaterThan(0.7);
        assertThat(with.apply(commit -> Counts.of("constant", 1)).value("f1")).isZero();
        assertThat(useful.provenance().replayable()).isFalse();
        assertThat(cachedStages())
                .noneMatch(file -> file.getFileName().toString().startsWith("own"));
    }

    @Test
    void aViewOfIssuesReachesTheCommitsThatAreLinkedToThem() {
        Detector titles = Hermes.sabetta()
                .plusIssueView("title", issue -> Counts.of(Words.stems(issue.title())))
                .without("message")
                .without("patch");
        assertThat(Experiment.on(Datasets.sap())
                        .system("titles", titles)
                        .splits(Splits.random(3))
                        .run(workspace(false, 2))
                        .value("f1"))
                .isGreaterThan(0.7);
    }

    @Test
    void shuffledLabelsScoreAtChanceOnTheRealFeatures() {
        Dataset sap = Datasets.sap().get();
        Dataset shuffled = new Dataset() {
            @Override
            public List<ViewKind<?>> views() {
                return List.of(CommitView.COMMITS, IssueView.ISSUES);
            }

            @Override
            public Kind<Classifier> systems() {
                return sap.systems();
            }

            @Override
            public Loaded load(Workspace workspace) {
                return withShuffledLabels(sap.load(workspace));
            }
        };
        Function<Part<Dataset>, Result> on = dataset -> Experiment.on(dataset)
                .system("hermes", Hermes.paper().views("message", "issue"))
                .splits(Splits.random(2))
                .measures("auc", "mcc")
                .run();
        assertThat(on.apply(Datasets.sap()).value("auc")).isGreaterThan(0.8);
        Result chance = on.apply(Dataset.KIND.adHoc("shuffled", shuffled));
        assertThat(chance.value("auc")).isCloseTo(0.5, within(0.04));
        assertThat(chance.value("mcc")).isCloseTo(0, within(0.04));
    }

    private static Dataset.Loaded withShuffledLabels(Dataset.Loaded data) {
        List<Boolean> labels = new ArrayList<>(Lists.transform(data.examples(), Example::label));
        Collections.shuffle(labels, new Random(1));
        List<Example> examples = Streams.zip(
                        data.examples().stream(),
                        labels.stream(),
                        (row, label) -> new Example(
                                row.repo(),
                                row.ids(),
                                row.project(),
                                label,
                                row.time(),
                                row.size(),
                                row.twins(),
                                row.tags()))
                .toList();
        return (Dataset.Loaded) Proxy.newProxyInstance(
                RunnerTest.class.getClassLoader(),
                new Class<?>[] {Dataset.Loaded.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "examples" -> examples;
                    case "identity" -> Stage.of("shuffled", 1);
                    default -> method.invoke(data, arguments);
                });
    }

    private List<Path> cachedStages() {
        return DataFiles.at(DataFiles.at(folders.cache().resolve("stages")).get(0));
    }
}
