package fixtrace.experiment;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.eval.Bootstrap;
import fixtrace.eval.Significance.PValue;
import fixtrace.experiment.Claim.Evidence;
import fixtrace.experiment.Sheet.Cell;
import fixtrace.experiment.TaskOutput.PairedTest;
import fixtrace.io.YamlFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClaimTest {
    @TempDir
    Path root;

    private Result run(String split, String... conditions) throws IOException {
        MadeUpData.write(MadeUpData.folders(root).data(), 1);
        String yaml = """
            dataset: sap
            systems:
              good: {use: sabetta, views: [message]}
              bad: {use: sabetta, views: [message], learner.c: 0.000001}
              worse: {use: sabetta, views: [patch], learner.c: 0.000001}
              hasty: {use: sabetta, views: [message], learner: {use: svm, c: 1000000, tolerance: 0.000000001}}
            baseline: good
            splits: [%s]
            claims:
            """.formatted(split);
        for (String condition : conditions) {
            yaml += "  - {claim: It is so., if: [" + condition + "]}\n";
        }
        return Runner.run(
                ExperimentFile.read("claims", YamlFile.parse(yaml), root),
                new Workspace(MadeUpData.folders(root), false, Samples.WORKERS));
    }

    @Test
    void aClaimIsCorrectedForItsOwnTestsAlone() throws IOException {
        Result result = run(
                "{use: random, folds: 3}",
                "bad p-holm < 0.0003",
                "bad p-holm < 0.0003, worse p-holm < 0.0003",
                "good f1 beats bad f1",
                "bad f1 beats good f1");

        assertThat(result.value("bad p-holm")).isCloseTo(3 / 5000.0, within(1e-12));
        assertThat(result.verdicts())
                .extracting(Claim.Checked::verdict)
                .containsExactly(
                        Claim.Verdict.CONFIRMED,
                        Claim.Verdict.NOT_TESTABLE_HERE,
                        Claim.Verdict.CONFIRMED,
                        Claim.Verdict.NOT_CONFIRMED);
        assertThat(result.verdicts().get(1).conditions())
                .allSatisfy(row -> assertThat(row.test().orElseThrow().p()).isCloseTo(2 / 5000.0, within(1e-12)));
        Evidence lead = result.verdicts().get(2).conditions().get(0);
        assertThat(lead.difference())
                .isEqualTo(result.value("good f1") - result.value("bad f1"))
                .isBetween(
                        lead.interval().orElseThrow().low(),
                        lead.interval().orElseThrow().high());
    }

    @Test
    void fiveProjectsCanShowNothingHoweverLargeTheLead() throws IOException {
        Claim.Checked judged = run("{use: project, folds: 5}", "good f1 beats bad f1")
                .verdicts()
                .get(0);

        assertThat(judged.verdict()).isEqualTo(Claim.Verdict.NOT_TESTABLE_HERE);
        assertThat(judged.sheet().table().doubleColumn("smallest possible p").asList())
                .containsExactly(0.0625);
    }

    @Test
    void aLeadNeedsBothSizeAndSignificance() {
        BiFunction<Double, Double, Claim.Verdict> verdict =
                (lead, p) -> Claim.read(YamlFile.parse("{claim: A wins, if: a f1 beats b f1}"), "")
                        .check(
                                List.of(
                                        new Score(Place.of("d", "a"), "f1", 0.5 + lead),
                                        new Score(Place.of("d", "b"), "f1", 0.5)),
                                (a, b) -> Optional.of(
                                        new PairedTest.Lead(new Bootstrap.Interval(0.01, 0.05), new PValue(p, 0.001))))
                        .verdict();

        assertThat(List.of(verdict.apply(0.03, 0.01), verdict.apply(0.01, 0.01), verdict.apply(0.03, 0.2)))
                .containsExactly(Claim.Verdict.CONFIRMED, Claim.Verdict.NOT_CONFIRMED, Claim.Verdict.NOT_CONFIRMED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            a f1 >= 0.65;         0.600|0.650|-0.050|[-0.150, 0.050]|no
            a f1 - b f1 < 0.3;    0.200|0.300|-0.100|yes
            a fp > b fp;          1,042|1,042|0|no
            a fp <= 1042;         1,042|1,042|0|yes
            a f1 beats b f1;      0.600|0.400|0.200|yes
            a auc < 1;            1.000|no
            """)
    void evidenceIsARowOfNumbers(String condition, String row) {
        List<Score> scores = List.of(
                new Score(Place.of("d", "a"), "f1", 0.6, new Bootstrap.Interval(0.5, 0.7)),
                new Score(Place.of("d", "b"), "f1", 0.4),
                new Score(Place.of("d", "a"), "auc", Double.NaN),
                new Score(Place.of("d", "a"), "fp", 1042),
                new Score(Place.of("d", "b"), "fp", 1042));
        Claim claim = Claim.read(YamlFile.parse("{claim: Good, if: " + condition + "}"), "");

        List<Cell> cells = claim.check(scores, PairedTest.NONE).sheet().rows().get(0);
        assertThat(cells.stream().map(Cell::text).collect(joining("|"))).isEqualTo(condition + "|" + row);
    }

    @Test
    void aResultSaysWhereItsSolverGaveUp() throws IOException {
        assertThat(run("{use: random, folds: 3}", "good f1 > 0").notes())
                .anyMatch(note -> note.matches("The SVM's solver did not converge in [3-6] of 9 fits on message\\..*"));
    }
}
