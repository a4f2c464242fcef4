package fixtrace.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.experiment.task.Training;
import fixtrace.hermes.Hermes;
import fixtrace.io.AtomicFile;
import fixtrace.io.Checksums;
import fixtrace.learn.Splits;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import fixtrace.report.Inspection;
import fixtrace.report.ResultsFolder;
import fixtrace.source.file.CommitFile;
import fixtrace.source.file.CsvFile;
import fixtrace.source.file.IssueFiles;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Datasets from files, and systems whose models come from elsewhere. */
class OwnDataTest {
    @TempDir
    Path folder;

    /** Of 60 commits in three repositories, every third is a fix, and all fixes but the first say so. */
    private void writeCommits(String name, String... repos) {
        List<CommitFile.Entry> entries = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            String message = (i % 3 == 0 && i > 0 ? "Escape input" : "Tidy output") + " of part" + i;
            Commit commit = new Commit(
                    repos[i / 20],
                    id(name, i),
                    message,
                    Samples.START.plusSeconds(i),
                    "",
                    List.of(Samples.adding("f", "name" + i + "();")));
            entries.add(new CommitFile.Entry(commit, Optional.of(i % 3 == 0), true));
        }
        CommitFile.write(entries, folder.resolve(name + ".jsonl"));
    }

    private static String id(String file, int number) {
        return Checksums.of(file + number).substring(0, 40);
    }

    private Workspace workspace() {
        return new Workspace(MadeUpData.folders(folder), false, Samples.WORKERS);
    }

    private Result run(String yaml) {
        AtomicFile.write(folder.resolve("e.yaml"), "dataset: {use: own, commits: mine.jsonl}\n" + yaml);
        return Runner.run(ExperimentFile.read(folder.resolve("e.yaml")), workspace());
    }

    private void writeScores(String columns, int rows, IntFunction<String> cells) {
        StringBuilder csv = new StringBuilder("repo,commit," + columns + "\n");
        for (int i = 0; i < rows; i++) {
            csv.append("%s,%.8s,%s\n".formatted(List.of("a", "b", "c").get(i / 20), id("mine", i), cells.apply(i)));
        }
        AtomicFile.write(folder.resolve("tool.csv"), csv.toString());
    }

    @BeforeEach
    void writeData() {
        writeCommits("mine", "acme/a", "acme/b", "acme/c");
        writeCommits("other", "fork/c", "acme/d", "acme/e");
    }

    @Test
    void aToolsScoresAreMeasuredAsTheyStand() {
        String experiment = "systems: [{use: scores, file: tool.csv}]\nsplits: [whole]\nmeasures: [auc, recall]";
        writeScores("score", 60, i -> i % 3 == 0 ? "0.100000002" : "0.100000001");
        assertThat(run(experiment).scores()).extracting(Score::value).containsExactly(1.0, 0.0);

        writeScores("score,predicted", 60, i -> "0," + (i < 30));
        assertThat(run(experiment).scores()).extracting(Score::value).containsExactly(0.5, 0.5);

        writeScores("score", 58, i -> "1");
        assertThatThrownBy(() -> run(experiment))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no score for 2 of the 60 tested rows");
    }

    @Test
    void aSavedModelIsNotMeasuredOnProjectsThatItLearnedFrom() {
        Part<Dataset> other =
                Dataset.KIND.read(Value.of(Map.of("use", "own", "commits", folder.resolve("other.jsonl"))));
        Training.system(other, Value.of("sabetta"), List.of(), workspace()).write(folder.resolve("m.json.gz"));

        Result result = run("systems: [{use: saved, model: m.json.gz}, keywords]\nsplits: [whole]");

        assertThat(result.predictions().stringColumn("repo")).hasSize(2 * 40).containsOnly("acme/a", "acme/b");
        assertThat(result.value("saved recall")).isEqualTo(13.0 / 14);
        assertThat(result.notes()).anyMatch(note -> note.endsWith("left out for every system: acme/c."));
        assertThat(result.notes()).contains("That leaves 40 rows, 14 of them positive.");
    }

    @Test
    void anotherDatasetIsLearnedFromWithoutTheTestedProjects() {
        Result result = run("training: {use: own, commits: other.jsonl}\nsystems: [sabetta]");

        assertThat(result.value("recall")).isEqualTo(19.0 / 20);
        assertThat(result.notes())
                .contains("The systems are trained on other, without the projects that are also tested: fork/c.");
    }

    @Test
    void anErrorComesWithItsSubjectItsTermsAndItsDiff() {
        Result result = run("systems: [{use: sabetta, views: [message]}]\nsplits: [{use: project, folds: 3}]");
        new ResultsFolder(folder.resolve("out")).write(result);

        assertThat(result.mistakes()).singleElement().satisfies(mistake -> {
            assertThat(mistake.kind()).isEqualTo("false negative");
            assertThat(mistake.subject()).isEqualTo("Tidy output of part0");
            assertThat(mistake.terms()).contains("message:tidi -");
            assertThat(mistake.diff()).contains("+name0();");
        });
        assertThat(Inspection.of(result).errors().stringColumn("commit")).containsExactly(id("mine", 0));
        assertThat(folder.resolve("out/e/errors.html")).content().contains("Tidy output of part0", ">+name0();</span>");
    }

    @Test
    void anExportNamesItsRowsAndTerms() {
        Part<Dataset> mine = Dataset.KIND.read(Value.of(Map.of("use", "own", "commits", folder.resolve("mine.jsonl"))));
        new Matrix(mine, Hermes.sabetta().part(), workspace()).write(folder.resolve("x.libsvm"), Splits.byProject(3));

        List<CsvFile.Line> rows = CsvFile.read(folder.resolve("x.libsvm.rows.csv"), "commit", "label", "fold");
        assertThat(rows).hasSize(60).extracting(row -> row.get("fold")).containsOnly("1", "2", "3");
        assertThat(rows.get(3).get("commit")).isEqualTo(id("mine", 3));
        assertThat(CsvFile.read(folder.resolve("x.libsvm.terms.csv"), "term"))
                .extracting(row -> row.get("term"))
                .contains("escap", "name7");
    }

    @Test
    void anExportByTimePutsTheUntestedFutureAfterTheLastFold() {
        Part<Dataset> mine = Dataset.KIND.read(Value.of(Map.of("use", "own", "commits", folder.resolve("mine.jsonl"))));
        new Matrix(mine, Hermes.sabetta().part(), workspace()).write(folder.resolve("x.libsvm"), Splits.byTime(2));
        assertThat(CsvFile.read(folder.resolve("x.libsvm.rows.csv"), "fold"))
                .extracting(row -> row.get("fold"))
                .isSorted()
                .startsWith("0")
                .endsWith("2", "3", "3");
    }

    @Test
    void aLinkSetIsMadeOfARepositoryAndItsIssuesWithTheKeysCutOut() throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder.resolve("shop"))) {
            String first = writer.commit("shop-1: Count the cart", Map.of("a", "1\n"));
            String second = writer.commit("Tidy", Map.of("b", "2\n"), first);
            writer.branch("main", writer.commit("SHOP-2 Escape coupons", Map.of("c", "3\n"), second));
        }
        IssueFiles.write(
                List.of(Samples.issue("SHOP-1", "Cart is wrong"), Samples.issue("SHOP-2", "Coupons hold HTML")),
                folder.resolve("issues.jsonl"));
        AtomicFile.write(
                folder.resolve("e.yaml"),
                "task: link\nlinks: {use: own, commits: shop, issues: issues.jsonl}\nlinkers: [bm25, explicit]");

        Result result = Runner.run(ExperimentFile.read(folder.resolve("e.yaml")), workspace());

        assertThat(result.value("bm25 n")).isEqualTo(2);
        assertThat(result.value("bm25 p@1")).isEqualTo(1);
        assertThat(result.value("explicit p@1")).isZero();
    }
}
