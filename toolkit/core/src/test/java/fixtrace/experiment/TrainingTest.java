package fixtrace.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.experiment.data.Datasets;
import fixtrace.experiment.task.Training;
import fixtrace.hermes.Detector;
import fixtrace.hermes.Hermes;
import fixtrace.io.YamlFile;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.system.SavedSystem;
import fixtrace.model.InputException;
import fixtrace.store.ModelFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrainingTest {
    @TempDir
    Path root;

    private Workspace workspace;

    @BeforeEach
    void writeData() throws IOException {
        MadeUpData.write(MadeUpData.folders(root).data(), 1);
        workspace = new Workspace(MadeUpData.folders(root), false, Samples.WORKERS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fixtrace",
                "hermes",
                "sabetta",
                "{use: hermes, combiner: {use: stack, learner: {use: scaled, learner: trees}}}"
            })
    void aSavedModelScoresAsItDidBefore(String system) {
        ModelFile<SavedSystem> trained =
                Training.system(Datasets.sap(), YamlFile.parse(system), List.of("acme/p0"), workspace);
        trained.write(root.resolve("model.json.gz"));
        SavedSystem read = ModelFile.read(
                        Detector.KIND.name(), Optional.of(root.resolve("model.json.gz")), SavedSystem.class)
                .model();
        List<ViewColumn> columns = Datasets.sap()
                .get()
                .load(workspace)
                .columns(List.of(Hermes.paper().with("views", read.views()).part()))
                .get(0);
        Function<Model, List<Double>> scores = model -> IntStream.range(0, 40)
                .mapToObj(row -> model.score(new Row(columns, row)) - model.threshold())
                .toList();
        assertThat(scores.apply(read.model()))
                .isEqualTo(scores.apply(trained.model().model()))
                .anyMatch(lead -> lead > 0)
                .anyMatch(lead -> lead < 0);
        assertThat(trained.provenance()).containsEntry("rows", 240 - 48);
    }

    @Test
    void aModelThatIsNotDataIsRefused() {
        assertThatThrownBy(() -> Training.system(
                        Datasets.sap(),
                        YamlFile.parse("{use: sabetta, learner: {use: weka, classifier: rules.ZeroR}}"),
                        List.of(),
                        workspace))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("cannot be saved");
    }

    @ParameterizedTest
    @CsvSource({
        "2, detector, linear, has format 2",
        "1, finder, linear, a model for \"finder\"",
        "1, detector, java.lang.ProcessBuilder, not a whole fixtrace model"
    })
    void aForeignModelFileIsRefused(int format, String kind, String type, String message) {
        new ModelFile<>(format, kind, Map.of(), Map.of("model", Map.of("is", type)))
                .write(root.resolve("model.json.gz"));
        assertThatThrownBy(() -> ModelFile.read(
                                Detector.KIND.name(), Optional.of(root.resolve("model.json.gz")), SavedSystem.class)
                        .model())
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
