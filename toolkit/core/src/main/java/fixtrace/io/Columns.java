package fixtrace.io;

import java.util.Collection;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Makes a table with a row for each of some values, one column at a time. */
public final class Columns<T> {
    private final Collection<T> rows;
    private final Table table;

    public Columns(String name, Collection<T> rows) {
        this.rows = rows;
        this.table = Table.create(name);
    }

    public Columns<T> text(String name, Function<T, String> cell) {
        return add(StringColumn.create(name, rows.stream().map(cell)));
    }

    public Columns<T> number(String name, ToDoubleFunction<T> cell) {
        return add(DoubleColumn.create(name, rows.stream().mapToDouble(cell)));
    }

    public Columns<T> integer(String name, ToIntFunction<T> cell) {
        return add(IntColumn.create(name, rows.stream().mapToInt(cell)));
    }

    public Columns<T> flag(String name, Predicate<T> cell) {
        return add(BooleanColumn.create(name, rows.stream().map(cell::test)));
    }

    private Columns<T> add(Column<?> column) {
        table.addColumns(column);
        return this;
    }

    public Table table() {
        return table;
    }
}
