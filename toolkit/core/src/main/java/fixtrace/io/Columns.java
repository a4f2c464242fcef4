package fixtrace.io;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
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
    private final String name;
    private final Collection<T> rows;
    private final List<Definition<T>> columns = new ArrayList<>();

    private record Definition<T>(Column<?> empty, Function<T, ?> cell) {}

    public Columns(String name, Collection<T> rows) {
        this.name = name;
        this.rows = rows;
    }

    public Columns<T> text(String column, Function<T, String> cell) {
        return add(StringColumn.create(column), cell);
    }

    public Columns<T> number(String column, ToDoubleFunction<T> cell) {
        return add(DoubleColumn.create(column), cell::applyAsDouble);
    }

    public Columns<T> integer(String column, ToIntFunction<T> cell) {
        return add(IntColumn.create(column), cell::applyAsInt);
    }

    public Columns<T> flag(String column, Predicate<T> cell) {
        return add(BooleanColumn.create(column), cell::test);
    }

    private Columns<T> add(Column<?> empty, Function<T, ?> cell) {
        columns.add(new Definition<>(empty, cell));
        return this;
    }

    public Table table() {
        Table table = Table.create(name);
        for (Definition<T> definition : columns) {
            Column<?> column = definition.empty().emptyCopy();
            rows.stream().map(definition.cell()).forEachOrdered(column::appendObj);
            table.addColumns(column);
        }
        return table;
    }

    public List<String> names() {
        return Lists.transform(columns, column -> column.empty().name());
    }

    /** The cells that any value would have, for writing rows as they come. */
    public List<Object> cells(T row) {
        return Lists.transform(columns, column -> column.cell().apply(row));
    }
}
