package fixtrace.experiment;

import com.google.common.collect.Lists;
import fixtrace.eval.Bootstrap;
import fixtrace.experiment.Sheet.Cell.Type;
import fixtrace.io.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/**
 * A table whose cells are still values. Every writer of tables takes one.
 *
 * @param subject what all its scores have in common, such as the measure, as a sentence; may be empty
 * @param method how its scores were averaged, compared and resampled, in sentences; may be empty
 */
public record Sheet(String title, String subject, String method, List<Column> columns) {
    /**
     * A value in a column.
     *
     * @param type its column's, but where each row is another measure the row decides the type of a number
     * @param value a {@code Double} (NaN if missing), an interval, or a text
     * @param best whether its system leads the others
     */
    public record Cell(Type type, Object value, boolean best) {
        private static final double SMALLEST_P = 0.001;
        private static final int SHORT = 32;

        /** What decides how a value is written and aligned. */
        public enum Type {
            NAME,
            COUNT,
            NUMBER,
            P_VALUE,
            INTERVAL,
            /** A figure as a paper printed it. */
            PRINTED;

            /**
             * The type of a measure's values.
             *
             * @param besideFractions if so, an unknown measure with nothing but 0 and 1 is a share too
             */
            static Type of(String measure, boolean besideFractions, double... values) {
                if (measure.equals("p") || measure.startsWith("p-")) {
                    return P_VALUE;
                }
                boolean share = besideFractions
                        && !Wording.knows(measure)
                        && Arrays.stream(values).noneMatch(value -> value > 1);
                return share || Wording.isFraction(measure) || !areWhole(values) ? NUMBER : COUNT;
            }

            public boolean isRightAligned() {
                return this != NAME && this != INTERVAL;
            }
        }

        static boolean areWhole(double... values) {
            return Arrays.stream(values).allMatch(value -> Double.isNaN(value) || value == Math.rint(value));
        }

        /** As people should read it: three decimals, or none for a count. Empty if it is missing. */
        public String text() {
            if (value instanceof Bootstrap.Interval range) {
                return range.exists() ? "[" + text(range.low()) + ", " + text(range.high()) + "]" : "";
            }
            return value instanceof Double number ? text(number) : Text.printable(value.toString());
        }

        private String text(double number) {
            if (Double.isNaN(number)) {
                return "";
            }
            if (type == Type.P_VALUE && number < SMALLEST_P) {
                return "<" + SMALLEST_P;
            }
            return Text.format(type == Type.COUNT ? "%,.0f" : "%.3f", number).replace("-0.000", "0.000");
        }

        /** Whether a page should keep it on one line. */
        public boolean isShort() {
            return text().length() < SHORT;
        }
    }

    /** A column's cells, from the top. */
    public record Column(String name, Type type, List<Cell> cells) {
        static <T> Column of(String name, Type type, Collection<T> rows, Function<T, Object> value) {
            Stream<Cell> cells = rows.stream().map(row -> new Cell(type, value.apply(row), false));
            return new Column(name, type, cells.toList());
        }

        boolean isBlank() {
            return cells.stream().allMatch(cell -> cell.text().isEmpty());
        }
    }

    /** Any table. Tablesaw knows only numbers and text, so here alone the names of the columns tell the rest. */
    public static Sheet of(Table table) {
        boolean fractions = table.columns().stream()
                .anyMatch(column -> column instanceof DoubleColumn numbers && !Cell.areWhole(numbers.asDoubleArray()));
        boolean hasMeasures = table.containsColumn("measure");
        List<Integer> rows = IntStream.range(0, table.rowCount()).boxed().toList();
        List<Column> columns = new ArrayList<>();
        for (var column : table.columns()) {
            String name = column.name();
            if (column instanceof DoubleColumn numbers) {
                Type type = Type.of(name, fractions, numbers.asDoubleArray());
                List<Cell> cells = new ArrayList<>();
                for (int row : rows) {
                    double value = numbers.getDouble(row);
                    Type own = hasMeasures ? Type.of(table.getString(row, "measure"), false, value) : type;
                    cells.add(new Cell(own, value, false));
                }
                columns.add(new Column(name, type, cells));
            } else {
                Type type = column instanceof NumericColumn ? Type.COUNT : Pivot.typeOfText(name);
                columns.add(Column.of(name, type, rows, row -> column.isMissing(row) ? "" : column.getString(row)));
            }
        }
        return new Sheet(Objects.toString(table.name(), ""), "", "", columns);
    }

    /** For CSV, and for a user to compute with. Numbers keep all their digits, and the name also gives the method. */
    Table table() {
        Table table = Table.create(method.isEmpty() ? title : Wording.sentence(title) + " " + method);
        for (Column column : columns) {
            List<Cell> cells = column.cells;
            if (cells.stream().allMatch(cell -> cell.value instanceof Double)) {
                table.addColumns(DoubleColumn.create(column.name, Lists.transform(cells, cell -> (Double) cell.value)));
            } else {
                Stream<String> texts = cells.stream().map(cell -> cell.value instanceof String raw ? raw : cell.text());
                table.addColumns(StringColumn.create(column.name, texts));
            }
        }
        return table;
    }

    public List<List<Cell>> rows() {
        return IntStream.range(0, columns.isEmpty() ? 0 : columns.get(0).cells.size())
                .mapToObj(row -> Lists.transform(columns, column -> column.cells.get(row)))
                .toList();
    }

    /** With at most so many rows. */
    public Sheet first(int rows) {
        List<Column> cut = new ArrayList<>();
        for (Column column : columns) {
            cut.add(new Column(column.name, column.type, column.cells.subList(0, Math.min(rows, column.cells.size()))));
        }
        return new Sheet(title, subject, method, cut);
    }

    /** Without its title, if the heading above it says the same. */
    public Sheet under(String heading) {
        return title.equals(heading) ? new Sheet("", subject, method, columns) : this;
    }
}
