package fixtrace.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.experiment.Claim;
import fixtrace.experiment.ExperimentFile;
import fixtrace.experiment.Folders;
import fixtrace.experiment.Mistake;
import fixtrace.experiment.Result;
import fixtrace.experiment.Runner;
import fixtrace.experiment.Sheet;
import fixtrace.experiment.Workspace;
import fixtrace.io.Csv;
import fixtrace.io.Json;
import fixtrace.io.Text;
import fixtrace.model.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

class ReportTest {
    private static final Table HOSTILE = Table.create(
            "t",
            StringColumn.create("name", "<b>a|b_c</b> 5%", "=1+1"),
            DoubleColumn.create("f1", 0.70149, Double.NaN));

    private static final String ODD = "<script>a & \"b\" 'c'</script> $1 {{body}} {{>notes}}";
    private static final String ODD_ESCAPED =
            "&lt;script&gt;a &amp; &quot;b&quot; &#39;c&#39;&lt;/script&gt; $1 {{body}} {{&gt;notes}}";

    @TempDir
    Path root;

    @Test
    void textStaysTextInEveryFormat() throws IOException {
        StringBuilder csv = new StringBuilder();
        Csv.write(HOSTILE, csv);
        assertThat(csv).hasToString("name,f1\n<b>a|b_c</b> 5%,0.70149\n'=1+1,\n");
        assertThat(Templates.HTML.fill("preview", Map.of("sheet", Sheet.of(HOSTILE), "isCut", false)))
                .contains("&lt;b&gt;a|b_c&lt;/b&gt; 5%", "<td>0.701</td>");
        assertThat(Templates.MARKDOWN.fill("table", Sheet.of(HOSTILE)))
                .contains("| \\<b\\>a\\|b\\_c\\</b\\> 5% | 0.701 |");
        assertThat(Latex.table(HOSTILE)).contains("a\\textbar{}b\\_c\\textless{}/b\\textgreater{} 5\\% & 0.701 \\\\");
    }

    private Result run(String name, String yaml) throws IOException {
        Folders folders = MadeUpData.folders(root);
        MadeUpData.write(folders.data(), 1);
        return Runner.run(
                ExperimentFile.read(Files.writeString(root.resolve(name + ".yaml"), yaml)),
                new Workspace(folders, false, Samples.WORKERS));
    }

    private Result run(String name) throws IOException {
        return run(name, """
                dataset: sap
                systems: [sabetta]
                splits: [{use: random, folds: 2}]
                paper: {sabetta: {f1: 0.60}}
                expect: {f1: [0, 0.1]}
                claims:
                  - {claim: It works., if: f1 > 0.5}
                  - {claim: It is perfect., if: f1 >= 1}
                  - {claim: It is liked., remark: Nobody was asked.}
                """);
    }

    @Test
    void aFolderGathersItsExperimentsWithPaperFiguresAndVerdicts() throws IOException {
        ResultsFolder folder = new ResultsFolder(root.resolve("out"));
        Result first = run("first");
        folder.write(first);
        folder.write(run("second"));
        folder.write(first);
        assertThat(first.verdicts()).extracting(Claim.Checked::verdict).containsExactly(Claim.Verdict.values());
        assertThat(first.unexpected()).singleElement().asString().startsWith("first: f1 is 0.");
        assertThat(Files.readAllLines(root.resolve("out/summary.csv")))
                .hasSize(7)
                .anyMatch(line -> line.matches("second,sap,all,sabetta,,random,f1,0\\.\\d+,0\\.60,.+"));
        assertThat(folder.page())
                .content()
                .contains("id=\"first\"", "id=\"second\"", "not testable here", "outside the expected 0 to 0.1");
    }

    @Test
    void aFileThatIsNotOursIsNeverReplaced() throws IOException {
        Result result = run("first");
        Files.writeString(root.resolve("index.html"), "mine");
        assertThatThrownBy(() -> new ResultsFolder(root).write(result))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no record of writing it");
        assertThat(root.resolve("index.html")).hasContent("mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"first/tables.md", "first/predictions.csv", "summary.csv"})
    void aResultThatWasEditedIsNeverReplaced(String name) throws IOException {
        Result result = run("first");
        ResultsFolder folder = new ResultsFolder(root.resolve("out"));
        folder.write(result);
        Path file = Files.writeString(root.resolve("out").resolve(name), "my remark", StandardOpenOption.APPEND);

        assertThatThrownBy(() -> folder.write(result))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(file + " has been edited");
        assertThat(file).content().endsWith("my remark");
        Files.delete(file);
        folder.write(result);
        assertThat(file).content().doesNotContain("my remark");
    }

    @Test
    void aWideTableIsCutIntoPartsThatEachNameTheRows() {
        Table wide = Table.create("Wide", StringColumn.create("system", "ours"));
        IntStream.range(0, 20).forEach(i -> wide.addColumns(DoubleColumn.create("measure" + i, 0.5)));
        assertThat(Latex.table(wide)).contains("\\label{tab:wide}", "\\label{tab:wide-part-3}", "measure19");
        assertThat(Latex.table(wide).lines().filter(line -> line.startsWith("ours & ")))
                .hasSize(3);
    }

    @Test
    void aTableSaysWhatItsGainsCompareAndFitsOneFloat() throws IOException {
        Result result = run("unnamed", """
                dataset: sap
                systems: {a-name-of-some-length: sabetta, patch: {use: sabetta, views: [patch]}}
                splits: [{use: random, folds: 2}]
                measures: [f1, auc, ap]
                baseline: patch
                compare: ap
                """);
        String compared = "Gains and tests are of average precision against patch.";

        assertThat(List.of(
                        Terminal.result(result),
                        ResultsPage.markdown(result, List.of()),
                        ResultsPage.section(result, List.of(), List.of()),
                        result.summary().name()))
                .allMatch(text -> text.replace("\n  ", " ").contains(compared))
                .allMatch(text -> text.contains("F1: pooled over 2 folds."));
        assertThat(Latex.table(result))
                .containsOnlyOnce("\\begin{table}")
                .contains(
                        compared,
                        "\\caption{Scores.",
                        " of them positive. F1: pooled over 2 folds.",
                        "System & F1 & 95\\% CI & AUC");
    }

    @Test
    void aTableOfProjectsDoesNotClaimAllRowsAndEachChartIsOnThePage() throws IOException {
        Result result = run("parts", """
                dataset: sap
                systems: [sabetta, keywords]
                splits: [{use: random, folds: 2}]
                by-project: true
                show:
                  - {table: By project, where: "!all !mean"}
                  - {bars: Same, where: all f1, across: split}
                  - {bars: Same, where: all recall, across: split}
                """);
        ResultsFolder folder = new ResultsFolder(root.resolve("out"));
        folder.write(result);

        assertThat(Latex.table(result)).contains("By project").doesNotContain("Tested on");
        assertThat(Files.readString(folder.page()).lines())
                .filteredOn(line -> line.startsWith("<img"))
                .hasSize(2);
        assertThat(((XYChart) Figures.of(result).get(0).panels().get(0)).getSeries("keywords"))
                .isNotNull();
    }

    @Test
    void thePageOfErrorsListsARowOnceHoweverManySeedsMissedIt() throws IOException {
        Result result = run(
                "seeds", "{dataset: sap, systems: [keywords], splits: [{use: random, folds: 2}], seeds: [1, 2, 3]}");
        long wrong = result.mistakes().stream()
                .filter(mistake -> mistake.kind().equals("false negative"))
                .count();

        assertThat(ResultsPage.errors("", result.mistakes())).contains("false negatives (" + wrong / 3 + ")");
    }

    @Test
    void aNegativeNumberIsTypesetWithAMinus() {
        Table table =
                Table.create("t", StringColumn.create("system", "release-0.1.0"), DoubleColumn.create("gain", -0.25));
        assertThat(Latex.table(table)).contains("release-0.1.0 & $-$0.250");
    }

    @Test
    void aClaimShowsItsEvidenceAsARowOfNumbers() throws IOException {
        Result result = run("first");
        ResultsFolder folder = new ResultsFolder(root.resolve("out"));
        folder.write(result);
        double f1 = result.value("f1");
        String row = Text.format("%.3f | 0.500 | %.3f", f1, f1 - 0.5);

        assertThat(root.resolve("out/first/tables.md"))
                .content()
                .contains("**confirmed:** It works.", "| f1 \\> 0.5 | " + row, "It is liked.\n\nNobody was asked.");
        assertThat(Terminal.result(result).replaceAll("  +", " | ")).contains("f1 > 0.5 | " + row, "Nobody was asked.");
        assertThat(folder.page()).content().contains("<td>" + row.replace(" | ", "</td><td>"), "Nobody was asked.");
        JsonNode stored =
                Json.MAPPER.readTree(root.resolve("out/first/claims.json").toFile());
        assertThat(stored.path("format").asInt()).isEqualTo(2);
        assertThat(stored.at("/claims/0/conditions/0/left").asDouble()).isEqualTo(f1);
        assertThat(Json.MAPPER.treeToValue(stored, ResultsFolder.Claims.class).claims())
                .isEqualTo(result.verdicts());
        assertThat(result.claims().stringColumn("holds").asList()).containsExactly("yes", "no", "open");
    }

    @Test
    void claimsOfFormatOneKeepTheirSentencesAndALaterFormatIsRefused() throws IOException {
        ResultsFolder folder = new ResultsFolder(root.resolve("out"));
        folder.write(run("old"));
        String evidence = "The F1 of a is 0.600, which is not at least 0.65.";
        String json = """
                {"format": 1, "claims": [{"claim": "A is good.", "by": "Ji", "verdict": "NOT_CONFIRMED", "evidence": "%s"}]}
                """.formatted(evidence);
        Path file = Files.writeString(root.resolve("out/old/claims.json"), json);
        Files.writeString(
                root.resolve("out/old/section.html"), "<p id=\"old-claim-1\"><small>" + evidence + "</small></p>");
        Result later = run("new");
        folder.write(later);

        assertThat(Json.MAPPER.readValue(json, ResultsFolder.Claims.class).claims())
                .containsExactly(
                        new Claim.Checked("A is good.", "Ji", Claim.Verdict.NOT_CONFIRMED, evidence, List.of()));
        assertThat(folder.page())
                .content()
                .contains("<h2>Ji</h2>", "no</b> <a href=\"#old-claim-1\">A is good.</a>", evidence);

        Files.writeString(file, json.replace("\"format\": 1", "\"format\": 3"));
        assertThatThrownBy(() -> folder.write(later))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Use a newer fixtrace");
    }

    @Test
    void aUsersTextStaysTextOnEveryPage() throws IOException {
        Result result = run("odd", """
                title: &odd '%s'
                about: *odd
                by: *odd
                dataset: sap
                systems: {"<script>{{title}}": keywords, other: sabetta}
                splits: [{use: random, folds: 2}]
                show: [{table: '%<s again'}, {bars: *odd, where: f1, across: system}]
                claims: [{claim: *odd, remark: *odd, if: "<script>{{title}} f1 > 0"}]
                """.formatted(ODD.replace("'", "''")));
        ResultsFolder folder = new ResultsFolder(root.resolve("out"));
        folder.write(result);
        Mistake real = result.mistakes().get(0);
        Mistake odd = new Mistake(real.place(), real.row(), ODD, ODD, "+" + ODD);

        String page = Files.readString(folder.page());
        String errors = ResultsPage.errors(ODD, List.of(odd));
        assertThat(List.of(page, errors)).allSatisfy(html -> assertThat(html).doesNotContain("<script", "</script"));
        // The paper, the claim twice, its remark, the title, the account, a caption and a chart.
        assertThat(StringUtils.countMatches(page, ODD_ESCAPED)).isEqualTo(8);
        assertThat(StringUtils.countMatches(errors, ODD_ESCAPED)).isEqualTo(4);
    }

    @Test
    void calibrationHasAPointForEachTenthOfTheScores() throws IOException {
        Result result = run(
                "stacked",
                "{dataset: sap, systems: {stack: {use: hermes, views: [message, patch]}}, splits: [{use: random, folds: 2}]}");
        var lowest = result.classified().get(0).observations().stream()
                .filter(row -> row.result().score() < 0.1)
                .toList();
        double positives =
                (double) lowest.stream().filter(row -> row.example().label()).count();

        XYSeries line = Inspection.of(result).calibration().getSeries("stack");

        assertThat(line.getXData()).isSorted().hasSizeBetween(2, 10);
        assertThat(line.getXData()[0])
                .isCloseTo(
                        lowest.stream()
                                .mapToDouble(row -> row.result().score())
                                .average()
                                .orElseThrow(),
                        within(1e-9));
        assertThat(line.getYData()[0]).isCloseTo(positives / lowest.size(), within(1e-9));
    }

    @Test
    void aResultWithoutClaimsHasAnEmptyTableOfThem() throws IOException {
        assertThat(run("plain", "{dataset: sap, systems: [keywords], splits: [whole]}")
                        .claims()
                        .rowCount())
                .isZero();
    }

    @Test
    void aTemplateThatLacksAValueFails() {
        assertThatThrownBy(() -> Templates.HTML.fill("paragraph", Map.of()))
                .hasStackTraceContaining("uses text, which has no value");
    }
}
