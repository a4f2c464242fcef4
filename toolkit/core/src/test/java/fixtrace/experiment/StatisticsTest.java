package fixtrace.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.experiment.data.commits.CommitDataset;
import fixtrace.hermes.CommitView;
import fixtrace.hermes.Detector;
import fixtrace.io.Text;
import fixtrace.io.YamlFile;
import fixtrace.learn.Combiner;
import fixtrace.learn.Counts;
import fixtrace.learn.Learner;
import fixtrace.learn.Split;
import fixtrace.learn.Splits;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.report.Inspection;
import fixtrace.report.Latex;
import fixtrace.report.Templates;
import fixtrace.report.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What may move a score or its interval, and what may not. */
class StatisticsTest {
    private static final int ROWS = 240;
    /** Orders the commits fairly well: the fixes are those with an even number. */
    private static final CommitView MERIT =
            commit -> Counts.of("merit", 1 + number(commit) * 7 % 11 + (number(commit) % 2 == 0 ? 4 : 0));

    @TempDir
    Path root;

    private static int number(Commit commit) {
        return Integer.parseInt(commit.id(), 16);
    }

    /** Projects take turns with two commits each. The tag 'new' is on half of the projects, and 'late' on half of each project. */
    private static Experiment on(int projects) {
        List<LabelledCommit> commits = new ArrayList<>();
        for (int i = 0; i < ROWS; i++) {
            int project = i / 2 % projects;
            Commit commit = new Commit(
                    "acme/p" + project,
                    Text.format("%040x", i),
                    "Change part" + i + " of it",
                    Samples.START.plusSeconds(i),
                    "ada",
                    List.of(Samples.adding("a.c", "name" + i + "(own" + i + ");")));
            Set<String> tags = Set.of(project % 2 == 0 ? "new" : "old", i < ROWS / 2 ? "early" : "late");
            commits.add(LabelledCommit.of(commit, i % 2 == 0, commit.repo(), tags));
        }
        return Experiment.on(CommitDataset.of("made-up", workspace -> commits));
    }

    private static Detector scoringBy(Learner learner) {
        return Detector.named("keywords").plus("merit", MERIT).views("merit").learner(learner);
    }

    private static Detector steady() {
        return scoringBy(rows -> row -> row.value("merit") - 8);
    }

    private Result run(Experiment experiment) {
        return experiment.run(new Workspace(MadeUpData.folders(root), false, Samples.WORKERS));
    }

    @ParameterizedTest
    @ValueSource(strings = {"auc", "ap", "found-at-5", "found-at-20"})
    void aScaleThatDiffersBetweenFoldsMovesNoMeasureOfRanking(String measure) {
        Detector shifting = scoringBy(rows -> {
            int shift = IntStream.range(0, rows.size())
                    .map(i -> rows.example(i).ids().hashCode() & 0xfff)
                    .sum();
            return row -> row.value("merit") + shift;
        });
        Result result = run(on(4).system("steady", steady())
                .system("shifting", shifting)
                .splits(Splits.byTwins(3))
                .measures(measure)
                .intervals(measure)
                .baseline("steady")
                .compare(measure)
                .set("slices", List.of("late"))
                .set("by-project", true));

        Map<String, List<Object>> figures = Map.of("steady", new ArrayList<>(), "shifting", new ArrayList<>());
        result.scores().stream()
                .filter(score -> score.measure().equals(measure))
                .forEach(score -> figures.get(score.system()).add(List.of(score.value(), score.interval())));
        assertThat(figures.get("shifting")).hasSize(7).isEqualTo(figures.get("steady"));
        assertThat(result.value("gain")).isZero();
        assertThat(result.value("p")).isOne();
    }

    @Test
    void anInspectionOfASliceHasOnlyItsRows() {
        Result result = run(on(4).system("never", scoringBy(rows -> row -> -1))
                .splits(Splits.byTwins(3))
                .measures("positives", "f1")
                .set("slices", List.of("late")));
        double late = result.value("late positives");

        Inspection slice = Inspection.of(result, "late");

        assertThat(slice.confusion().doubleColumn("false negative")).containsExactly(late);
        assertThat((double) slice.errors().rowCount()).isEqualTo(late).isPositive();
        assertThat(Inspection.of(result).confusion().doubleColumn("false negative"))
                .singleElement()
                .matches(all -> all > late);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "6 | whole | auto | projects | false",
                "6 | {use: holdout, test: new} | auto | projects | false",
                "40 | {use: holdout, test: new} | auto | projects | true",
                "30 | {use: time, folds: 2} | auto | projects | true",
                "6 | {use: project, folds: 2} | twins | projects | false",
                "6 | {use: twins, folds: 2} | projects | projects | false",
                "6 | {use: holdout, test: late} | auto | groups of twins | true",
                "6 | {use: time, folds: 2} | auto | groups of twins | true",
                "6 | within-project | auto | groups of twins | true",
                "30 | {use: twins, folds: 5} | auto | groups of twins | true",
                "6 | whole | twins | groups of twins | true",
                "1 | whole | auto | groups of twins | true"
            })
    void aTestOfNewProjectsResamplesProjects(
            int projects, String split, String resample, String unit, boolean interval) {
        Result result = run(on(projects)
                .system("steady", steady())
                .splits(Split.KIND.read(YamlFile.parse(split)))
                .measures("f1")
                .set("resample", resample));

        assertThat(result.notes()).anyMatch(note -> note.contains("intervals and tests resample " + unit));
        assertThat(result.scores().get(0).interval().exists()).isEqualTo(interval);
    }

    @Test
    void threeNewProjectsCannotGiveASmallP() {
        Experiment duel = on(6).system("steady", steady())
                .system("never", scoringBy(rows -> row -> 0))
                .baseline("never");

        assertThat(run(duel.splits(Splits.named("holdout").with("test", "new"))).value("p"))
                .isEqualTo(0.25);
        assertThat(run(duel.splits(Splits.named("holdout").with("test", "late")))
                        .value("p"))
                .isLessThan(0.001);
    }

    @Test
    void aSavedModelIsTestedOnNewProjectsUnderAnySplit() {
        Result result = run(on(6).set("systems", List.of("saved")).splits(Splits.byTwins(2)));

        assertThat(result.notes())
                .contains("Under twins, intervals and tests resample projects.")
                .anyMatch(note -> note.contains("set 'resample' to twins"));
    }

    @Test
    void captionsSayHowScoresWereAveragedAndResampled() {
        Result result = run(on(20).system("steady", steady())
                .splits(Splits.byTwins(3), Splits.byProject(3))
                .seeds(1, 2)
                .measures("n", "f1", "auc"));

        assertThat(List.of(
                        Latex.table(result),
                        Templates.HTML.fill(
                                "preview", Map.of("sheet", result.sheets().get(0), "isCut", false)),
                        Terminal.result(result).replace("\n  ", " ")))
                .allSatisfy(text -> assertThat(text)
                        .contains(
                                "Counts: summed over 3 folds. F1: pooled over 3 folds.",
                                "AUC: measured within each of 3 folds, and averaged. Scores are averaged over 2 seeds.",
                                "(split: twins) resample groups of twins",
                                "(split: project) resample projects."));
    }

    @Test
    void aToolsScoresMayHaveDecimalCommas() throws IOException {
        List<String> lines = new ArrayList<>(List.of("repo;commit;score"));
        IntStream.range(0, ROWS)
                .forEach(i -> lines.add(Text.format("acme/p0;%040x;%s", i, i % 2 == 0 ? "0,9" : "0,1")));
        Map<String, Object> tool = Map.of(
                "use",
                "scores",
                "file",
                Files.write(root.resolve("s.csv"), lines).toString());

        assertThat(run(on(1).set("systems", Map.of("tool", tool)).splits(Splits.named("whole")))
                        .value("f1"))
                .isOne();
    }

    private List<?> scoresWithViewsCalled(String first, String second, String combiner) {
        // The second orders the rows as the first does, so that their order settles the trees' ties.
        CommitView squared = commit ->
                Counts.of("squared", Math.pow(MERIT.vector(commit).orElseThrow().sum(), 2));
        Part<Combiner> part = Combiner.KIND.read(YamlFile.parse(combiner));
        Detector system = Detector.named("fixtrace")
                .views("phrases")
                .plus(first, MERIT)
                .plus(second, squared)
                .combiner(part);
        return run(on(2).system("mine", system).splits(Splits.byTwins(2)))
                .predictions()
                .column("score")
                .asList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "join",
                "stack",
                "{use: stack, learner: trees}",
                "{use: groups, groups: {silent: [phrases]}, add: [silent]}"
            })
    void aLambdasNameChangesNoScore(String combiner) {
        assertThat(scoresWithViewsCalled("silent", "aardvark", combiner))
                .isEqualTo(scoresWithViewsCalled("x", "y", combiner));
    }

    @ParameterizedTest
    @ValueSource(strings = {"shape", "Shape", "issue", "D1", "all"})
    void aNameThatSettingsKnowAlreadyIsRefused(String name) {
        assertThatThrownBy(() -> scoresWithViewsCalled(name, "other", "join"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("cannot be called '" + name + "'");
    }
}
