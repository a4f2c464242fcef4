package fixtrace.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.example.ExampleProject;
import fixtrace.experiment.Experiment;
import fixtrace.source.git.GitRepository;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.knowm.xchart.QuickChart;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

class CellOutputTest {
    private static final String ODD = "<script>a & \"b\"</script> $x$ {{text}}";
    private static final String ESCAPED = "&lt;script&gt;a &amp; &quot;b&quot;&lt;/script&gt; $x$ {{text}}";

    @Test
    void aUsersTextIsNeitherMarkupNorAFormula() {
        try (GitRepository repository = ExampleProject.open()) {
            List<CellOutput> outputs = List.of(
                    CellOutput.of(Table.create(ODD, StringColumn.create(ODD, ODD))),
                    CellOutput.of(repository.commit("the-fix").withMessage(ODD)),
                    CellOutput.paragraph(ODD));

            assertThat(outputs).allSatisfy(output -> {
                assertThat(output.html())
                        .contains(ESCAPED.replace("$", "<span>$</span>"))
                        .doesNotContain("<script", "$x");
                assertThat(output.text()).contains(ODD);
            });
            assertThat(outputs.get(1).html()).contains("<span style=\"background:#2da44e33\">+");
        }
    }

    @Test
    void aChartsTitleStaysInItsAttribute() {
        var chart = QuickChart.getChart(ODD, "x", "y", "line", new double[] {0, 1}, new double[] {0, 1});
        assertThat(CellOutput.ofCharts(List.of(chart)).orElseThrow().html()).contains("alt=\"" + ESCAPED + "\">");
    }

    @Test
    void helpShowsHowToUseAPart() {
        assertThat(Help.on("svm").text()).contains("Learners.named(\"svm\")");
    }

    @Test
    void aLongTableSaysThatItIsCut() {
        assertThat(CellOutput.of(Table.create("Long", IntColumn.indexColumn("i", 101, 0)))
                        .html())
                .contains("<td>99</td>", "The first 100 of 101 rows.")
                .doesNotContain("<td>100</td>");
    }

    @Test
    void aResultHasItsTablesAndNotes() {
        assertThat(CellOutput.of(Experiment.reproduce("supbc-table2")).html())
                .contains("<td>18,844</td><td>18844</td>", "<summary>Notes</summary>", "ran live.</li>");
    }
}
