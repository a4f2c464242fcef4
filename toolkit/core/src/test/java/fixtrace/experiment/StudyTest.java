package fixtrace.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.experiment.data.Datasets;
import fixtrace.hermes.Detector;
import fixtrace.hermes.Hermes;
import fixtrace.io.Text;
import fixtrace.learn.Counts;
import fixtrace.learn.Fold;
import fixtrace.learn.Split;
import fixtrace.learn.Splits;
import fixtrace.model.InputException;
import fixtrace.plugin.PartFailure;
import fixtrace.report.Figures;
import fixtrace.report.Inspection;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.knowm.xchart.XYChart;
import tech.tablesaw.api.Table;

class StudyTest {
    private static final Experiment HERMES =
            Experiment.on(Datasets.sap()).system("hermes", Hermes.paper()).splits(Splits.random(3));

    @TempDir
    Path root;

    private Workspace workspace;

    @BeforeEach
    void writeData() throws IOException {
        MadeUpData.write(MadeUpData.folders(root).data(), 1);
        workspace = new Workspace(MadeUpData.folders(root), false, Samples.WORKERS);
    }

    @ParameterizedTest
    @CsvSource({
        "leave-one-out, without-message without-patch without-issue",
        "add-one, only-message only-message+patch",
        "subsets, only-message only-patch only-issue only-message+patch only-message+issue only-patch+issue"
    })
    void ablationsNameTheirVariants(String how, String names) {
        assertThat(String.join(
                        " ",
                        HERMES.ablate("hermes", how)
                                .run(workspace)
                                .summary()
                                .stringColumn("system")
                                .asList()))
                .isEqualTo("hermes " + names.replaceAll("(\\S+)", "hermes-$1"));
    }

    @Test
    void aVariantScoresAsItWouldAlone() {
        Result grid = HERMES.grid("learner.c", 0.001, 1).grid("coverage", 0, 1).run(workspace);
        assertThat(grid.summary().rowCount()).isEqualTo(4);
        assertThat(grid.value("learner.c=1 coverage=0 f1"))
                .isEqualTo(HERMES.with("learner.c", 1)
                        .with("coverage", 0)
                        .run(workspace)
                        .value("f1"));
    }

    @Test
    void seedsAreAveraged() {
        double mean = (HERMES.seeds(1).measures("auc").run(workspace).value("auc")
                        + HERMES.seeds(2).measures("auc").run(workspace).value("auc"))
                / 2;
        assertThat(HERMES.seeds(1, 2).measures("auc").run(workspace).value("auc"))
                .isCloseTo(mean, within(1e-12));
    }

    @Test
    void aBaselineBringsTestsThatRespectTheSplitsGroups() {
        Result result = HERMES.system("never", Hermes.sabetta().learner(rows -> row -> 0))
                .system("same", Hermes.paper())
                .splits(Splits.random(3), Splits.byProject(5))
                .baseline("hermes")
                .run(workspace);
        assertThat(result.value("never random gain")).isEqualTo(-result.value("hermes random f1"));
        assertThat(result.value("never random delta")).isEqualTo(-1);
        assertThat(result.value("never random p")).isEqualTo(1 / 5000.0);
        assertThat(result.value("never random p-holm"))
                .as("two comparisons under that split")
                .isEqualTo(2 / 5000.0);
        assertThat(result.value("never project p"))
                .as("five projects can be swapped in 32 ways")
                .isEqualTo(2 / 32.0);
        assertThat(result.value("same random p")).isEqualTo(1);
        assertThat(result.notes())
                .anyMatch(note -> note.matches("Under project.*not testable.*smallest possible p 0.063, and 0.125.*"));
        assertThat(result.scores())
                .filteredOn(score -> score.measure().equals("gain"))
                .allMatch(
                        score -> Double.isNaN(score.interval().low())
                                == score.place().split().equals("project"),
                        "only five groups have no interval");

        Inspection inspection = Inspection.of(result, "random");
        Table confusion = inspection.confusion();
        assertThat(confusion.doubleColumn("false negative").get(1)).isEqualTo(60);
        assertThat(confusion.doubleColumn("true negative").get(1)).isEqualTo(180);
        Table disagreements = inspection.disagreements("hermes", "never");
        assertThat((double) disagreements.stringColumn("right").countOccurrences("hermes"))
                .isEqualTo(confusion.doubleColumn("true positive").get(0));
        assertThat(inspection.disagreements("hermes", "same").rowCount()).isZero();
        assertThat(inspection.byProject().doubleColumn("positives").asDoubleArray())
                .containsExactly(12, 12, 12, 12, 12);
        assertThat(inspection.precisionRecall().getSeries("never").getYData())
                .as("one step, from recall 0 to 1")
                .containsExactly(0.25, 0.25);
        assertThat(inspection.calibration().getSeries("never"))
                .as("a margin is no probability")
                .isNull();
    }

    @Test
    void aSplitThatLeaksOrHasNoPositivesIsRefused() {
        Function<Fold, Experiment> with =
                fold -> HERMES.splits(Split.KIND.adHoc("own", (examples, seed) -> List.of(fold)));
        assertThatThrownBy(() ->
                        with.apply(new Fold(new int[] {0, 1}, new int[] {0})).run(workspace))
                .hasMessageContaining("also trains on");
        assertThatThrownBy(() ->
                        with.apply(new Fold(new int[] {0, 1}, new int[] {2})).run(workspace))
                .hasMessageContaining("no positive");
    }

    @Test
    void aViewOfTheUsersIsCountedAndAnEmptyOneIsWarnedOf() {
        List<String> warnings = new ArrayList<>();
        Detector system = Detector.named("fixtrace")
                .plus("always", commit -> Counts.of("one", 1))
                .views("message", "always")
                .plus("never", commit -> new Counts());

        Result result = HERMES.system("mine", system)
                .run(new Workspace(MadeUpData.folders(root), true, Samples.warning(warnings::add)));

        assertThat(result.notes())
                .filteredOn(note -> note.startsWith("The view"))
                .containsExactly(
                        "The view always has terms for 240 of 240 rows (60 of 60 positives).",
                        "The view never has terms for 0 of 240 rows (0 of 60 positives).");
        assertThat(warnings)
                .filteredOn(warning -> warning.startsWith("The view"))
                .singleElement()
                .asString()
                .contains("never is empty");
    }

    @Test
    void aViewThatThrowsIsNamedWithItsCommitAndLine() {
        Detector system = Hermes.sabetta()
                .plus("broken", commit -> Counts.of(commit.subject().substring(1000), 1));

        assertThatThrownBy(() -> HERMES.system("mine", system).run(workspace))
                .isInstanceOf(PartFailure.class)
                .hasMessageMatching("The view broken failed on .+: .*IndexOutOfBounds.*, at StudyTest.java:\\d+.*");
    }

    @Test
    void noWordIsListedOnTheWrongSide() {
        Table words = new Matrix(Datasets.sap(), Hermes.paper().part(), workspace).heaviestWords("issue", 100);

        assertThat(words.doubleColumn("weight for").removeMissing())
                .isNotEmpty()
                .allMatch(weight -> weight > 0);
        assertThat(words.doubleColumn("weight against").removeMissing())
                .isNotEmpty()
                .allMatch(weight -> weight < 0);
    }

    @Test
    void barsAreLabelledWithTheirSystems() {
        Result result = HERMES.system("second", Hermes.sabetta()).run(workspace);

        XYChart chart = (XYChart) Figures.of(result).get(0).panels().get(0);

        assertThat(Stream.of(1.0, 0.0).map(chart.getStyler().getYAxisTickLabelsFormattingFunction()))
                .containsExactly("hermes", "second");
    }

    @Test
    void theHeaviestWordsAreThoseThatMarkTheClasses() {
        Table words = new Matrix(Datasets.sap(), Hermes.paper().part(), workspace).heaviestWords("issue", 2);
        assertThat(words.stringColumn("for").asList())
                .isSubsetOf("escap", "attack", "valid", "overflow")
                .hasSize(2);
        assertThat(words.stringColumn("against").asList())
                .isSubsetOf("tidi", "renam", "format", "releas")
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"f1 !hermse", "hermes|hermse f1", "!recall|hermse"})
    void aMisspeltWordIsRefusedWhereverItStands(String selector) {
        Result result = HERMES.run(workspace);

        assertThatThrownBy(() -> result.table(selector, "measure"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("'hermse'. Did you mean 'hermes'?");
        assertThat(result.table("f1 !delta", "measure").rowCount()).isEqualTo(1);
    }

    @Test
    void aMeasureByLinesReadComesWithItsBaseline() {
        // A fifth of the 1,195 lines is the 35 commits of 2 lines, 9 of them fixes, the 35 of 3, with 9, and 16 of the
        // 34 of 4, with 8.
        Experiment oneFold = Experiment.on(Datasets.sap())
                .set("systems", List.of("keywords"))
                .splits(Splits.named("whole"));

        assertThat(oneFold.measures("found-at-20").run(workspace).notes())
                .contains(Text.format(
                        "Under whole, the baseline smallest-first has a found-at-20 of %.3f on the 240 rows.",
                        (9 + 9 + 8 * 16 / 34.0) / 60));
    }
}
