package fixtrace.report;

import com.google.common.collect.Lists;
import fixtrace.eval.Measure;
import fixtrace.io.Text;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** A table's cells as people should read them. */
record Cells(List<String> header, List<List<String>> rows, List<Boolean> numeric) {
    static Cells of(Table table) {
        List<List<String>> columns = table.columns().stream().map(Cells::texts).toList();
        List<List<String>> rows = IntStream.range(0, table.rowCount())
                .mapToObj(row -> Lists.transform(columns, column -> column.get(row)))
                .toList();
        List<Boolean> numeric = Lists.transform(
                table.columns(),
                column -> column instanceof NumericColumn || column.name().endsWith(" paper"));
        return new Cells(table.columnNames(), rows, numeric);
    }

    private static List<String> texts(Column<?> column) {
        if (column instanceof DoubleColumn numbers) {
            boolean counts = Arrays.stream(numbers.asDoubleArray())
                            .allMatch(value -> Double.isNaN(value) || value == Math.rint(value))
                    && !Measure.labels().stream()
                            .anyMatch(label -> label.equals(column.name())
                                    && !Measure.labelled(label).isCount());
            return Arrays.stream(numbers.asDoubleArray())
                    .mapToObj(value -> number(value, counts))
                    .toList();
        }
        return IntStream.range(0, column.size())
                .mapToObj(row -> column.isMissing(row) ? "" : Terminal.printable(column.getString(row)))
                .toList();
    }

    private static String number(double value, boolean counts) {
        if (Double.isNaN(value)) {
            return "";
        }
        boolean whole = counts || (value > 1 && value == Math.rint(value));
        return Text.format(whole ? "%,.0f" : value >= 0.00005 && value < 0.001 ? "%.4f" : "%.3f", value)
                .replace("-0.000", "0.000");
    }

    /** The header, then the rows. */
    Stream<List<String>> lines() {
        return Stream.concat(Stream.of(header), rows.stream());
    }
}
