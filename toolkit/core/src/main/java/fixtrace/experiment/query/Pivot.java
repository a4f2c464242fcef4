package fixtrace.experiment.query;

import fixtrace.eval.Bootstrap;
import fixtrace.io.Text;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** Lays scores out as a table: a column for each value of one coordinate, and ours beside the paper's. Tablesaw's pivot takes one key and numbers only. */
public final class Pivot {
    private Pivot() {}

    public static Table of(Display display, List<? extends Measurement> all) {
        Set<String> headings = new LinkedHashSet<>();
        Map<List<String>, Map<String, Measurement>> rows = new LinkedHashMap<>();
        for (Measurement score : display.scores(all)) {
            headings.add(score.get(display.across()));
            rows.computeIfAbsent(score.placeApartFrom(display.across()), unused -> new HashMap<>())
                    .put(score.get(display.across()), score);
        }
        Table table = Table.create(display.title());
        for (String coordinate : Measurement.COORDINATES) {
            int position = Measurement.COORDINATES.indexOf(coordinate);
            StringColumn column =
                    StringColumn.create(coordinate, rows.keySet().stream().map(row -> row.get(position)));
            if (column.countUnique() > 1) {
                table.addColumns(column);
            }
        }
        List<String> down = table.columnNames();
        for (String heading : headings) {
            String name = heading.isEmpty() || down.contains(heading) ? (heading + " value").strip() : heading;
            DoubleColumn values = DoubleColumn.create(name);
            StringColumn intervals = StringColumn.create(name + " 95%");
            StringColumn papers = StringColumn.create(name + " paper");
            for (Map<String, Measurement> row : rows.values()) {
                Measurement score = row.get(heading);
                values.append(score == null ? Double.NaN : score.value());
                intervals.append(score == null ? "" : interval(score.interval()));
                papers.append(score == null ? "" : score.paper());
            }
            table.addColumns(values);
            Stream.of(intervals, papers)
                    .filter(column -> column.countMissing() < column.size())
                    .forEach(table::addColumns);
        }
        return table;
    }

    private static String interval(Bootstrap.Interval interval) {
        return Double.isNaN(interval.low()) ? "" : Text.format("[%.2f, %.2f]", interval.low(), interval.high());
    }
}
