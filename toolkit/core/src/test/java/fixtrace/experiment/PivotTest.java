package fixtrace.experiment;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.eval.Bootstrap;
import fixtrace.experiment.Sheet.Cell;
import java.util.List;
import org.junit.jupiter.api.Test;

class PivotTest {
    private static final List<Score> SCORES = List.of(
            new Score(Place.of("d", "a"), "f1", 1, new Bootstrap.Interval(-0.0001, 1)).withPaper("0.70"),
            new Score(Place.of("d", "b"), "f1", 0),
            new Score(Place.of("d", "a"), "fp", 1900),
            new Score(Place.of("d", "b"), "fp", 1),
            new Score(Place.of("d", "b"), "p", 0.0002));

    private static Sheet pivot(String where, String across) {
        return Pivot.of(Display.of(Display.Form.TABLE, where, across), SCORES);
    }

    private static List<String> lines(Sheet sheet) {
        return sheet.rows().stream()
                .map(row -> row.stream().map(Cell::text).collect(joining("|")))
                .toList();
    }

    @Test
    void theBestIsMarkedOnlyWhereMoreIsBetter() {
        Sheet sheet = pivot("f1|fp", "measure");

        assertThat(sheet.rows().stream().flatMap(List::stream).filter(Cell::best))
                .containsExactly(sheet.rows().get(0).get(1));
        assertThat(sheet.title()).isEqualTo("F1, number of false positives");
    }

    @Test
    void aValueIsWrittenByItsMeasureWhereverItStands() {
        assertThat(lines(pivot("", "measure")))
                .containsExactly("a|1.000|[0.000, 1.000]|0.70|1,900|", "b|0.000|||1|<0.001");
        assertThat(lines(pivot("", "system")))
                .containsExactly("f1|1.000|[0.000, 1.000]|0.70|0.000", "fp|1,900|||1", "p||||<0.001");
        assertThat(lines(pivot("f1", "system"))).containsExactly("1.000|[0.000, 1.000]|0.70|0.000");
        assertThat(lines(pivot("p", "system"))).containsExactly("<0.001");
    }

    @Test
    void aTableThatAUserHandsBackLooksTheSame() {
        for (String across : List.of("measure", "system")) {
            Sheet sheet = pivot("", across);
            assertThat(lines(Sheet.of(sheet.table()))).isEqualTo(lines(sheet));
        }
    }
}
