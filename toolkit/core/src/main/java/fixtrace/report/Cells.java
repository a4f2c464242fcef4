package fixtrace.report;

import com.google.common.collect.Lists;
import fixtrace.experiment.Wording;
import fixtrace.io.Text;
import java.util.ArrayList;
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
        List<List<String>> columns =
                table.columns().stream().map(column -> texts(column, table)).toList();
        List<List<String>> rows = IntStream.range(0, table.rowCount())
                .mapToObj(row -> Lists.transform(columns, column -> column.get(row)))
                .toList();
        List<Boolean> numeric = Lists.transform(
                table.columns(),
                column -> column instanceof NumericColumn || column.name().endsWith(" paper"));
        return new Cells(table.columnNames(), rows, numeric);
    }

    /** Where each row is a measure, the row decides how its numbers are written. Otherwise the column does. */
    private static List<String> texts(Column<?> column, Table table) {
        List<String> texts = new ArrayList<>();
        boolean counts = column instanceof DoubleColumn numbers
                && !Wording.isFraction(column.name())
                && Arrays.stream(numbers.asDoubleArray()).allMatch(Cells::isWhole);
        counts = counts && !holdsFractions(table, column);
        for (int row = 0; row < column.size(); row++) {
            if (column instanceof DoubleColumn numbers) {
                double value = numbers.getDouble(row);
                String measure = table.containsColumn("measure") ? table.getString(row, "measure") : column.name();
                texts.add(Wording.number(
                        value,
                        measure,
                        table.containsColumn("measure") ? isWhole(value) && !Wording.isFraction(measure) : counts));
            } else {
                texts.add(column.isMissing(row) ? "" : Text.printable(column.getString(row)));
            }
        }
        return texts;
    }

    private static boolean isWhole(double value) {
        return Double.isNaN(value) || value == Math.rint(value);
    }

    /** A column of nothing but 0 and 1 beside columns of shares is one of shares too. */
    private static boolean holdsFractions(Table table, Column<?> column) {
        return ((DoubleColumn) column).max() <= 1
                && Wording.of(column.name()).equals(column.name().replace('-', ' '))
                && table.columns().stream()
                        .anyMatch(other -> other instanceof DoubleColumn numbers
                                && !Arrays.stream(numbers.asDoubleArray()).allMatch(Cells::isWhole));
    }

    /** The header, then the rows. */
    Stream<List<String>> lines() {
        return Stream.concat(Stream.of(header), rows.stream());
    }
}
