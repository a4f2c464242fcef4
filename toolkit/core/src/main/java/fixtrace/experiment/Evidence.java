package fixtrace.experiment;

import static java.lang.Double.NaN;

import fixtrace.eval.Bootstrap;
import fixtrace.eval.PValue;
import fixtrace.experiment.Cell.Type;
import fixtrace.experiment.Sheet.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * What the scores say of one condition of a claim. It is a row of {@code claims.json}.
 *
 * @param condition as the experiment wrote it
 * @param measure that of the left side; empty if that is a number or a difference
 * @param interval the 95% interval of the difference, if one is known
 * @param test if the condition has one; corrected for the claim's other tests
 */
public record Evidence(
        String condition,
        String measure,
        double left,
        double right,
        double difference,
        Optional<Bootstrap.Interval> interval,
        Optional<PValue> test,
        Claim.Verdict verdict) {
    static final Evidence NONE =
            new Evidence("", "", NaN, NaN, NaN, Optional.empty(), Optional.empty(), Claim.Verdict.NOT_TESTABLE_HERE);

    /** Without the columns that none of the rows needs. */
    static Sheet sheet(List<Evidence> rows) {
        List<Column> columns = new ArrayList<>(List.of(
                Column.of("condition", Type.NAME, rows, Evidence::condition),
                numbers("left", rows, Evidence::left),
                numbers("right", rows, Evidence::right),
                numbers("difference", rows, Evidence::difference),
                Column.of("difference 95%", Type.INTERVAL, rows, row -> row.interval.orElse(Bootstrap.Interval.NONE)),
                Column.of(
                        "p", Type.P_VALUE, rows, row -> row.test.map(PValue::p).orElse(NaN)),
                Column.of("smallest possible p", Type.P_VALUE, rows, Evidence::unreachable),
                Column.of("holds", Type.NAME, rows, row -> row.verdict.answer())));
        columns.removeIf(Column::isBlank);
        return new Sheet("", "", "", columns);
    }

    private static Column numbers(String name, List<Evidence> rows, ToDoubleFunction<Evidence> value) {
        List<Cell> cells = new ArrayList<>();
        for (Evidence row : rows) {
            boolean counts = Type.of(row.measure, false, row.left, row.right) == Type.COUNT;
            cells.add(new Cell(counts ? Type.COUNT : Type.NUMBER, value.applyAsDouble(row), false));
        }
        return new Column(name, Type.NUMBER, cells);
    }

    /** The smallest possible p, where that is why the condition cannot be tested. */
    private double unreachable() {
        return verdict == Claim.Verdict.NOT_TESTABLE_HERE
                ? test.map(PValue::least).orElse(NaN)
                : NaN;
    }
}
