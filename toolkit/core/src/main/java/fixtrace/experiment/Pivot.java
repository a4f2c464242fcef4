package fixtrace.experiment;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Multimaps;
import fixtrace.eval.Bootstrap;
import fixtrace.io.Text;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** Lays scores out as a table: a column for each value of one coordinate, and ours beside the paper's. Tablesaw's pivot takes one key and numbers only.
 *
 * @param subject what all its scores have in common, such as the measure, in words
 * @param method how its scores were averaged, compared and resampled, in sentences; may be empty
 * @param best the cells of the system that leads, wherever several can be compared
 */
public record Pivot(Table table, String subject, String method, Set<Cell> best) {
    public record Cell(int row, String column) {}

    public static Pivot of(Display display, List<Score> all) {
        Set<String> headings = new LinkedHashSet<>();
        Map<List<String>, Map<String, Score>> rows = new LinkedHashMap<>();
        for (Score score : display.scores(all)) {
            headings.add(score.get(display.across()));
            rows.computeIfAbsent(score.placeApartFrom(display.across()), unused -> new HashMap<>())
                    .put(score.get(display.across()), score);
        }
        Table table = Table.create(display.title(all));
        Set<Score> leading = leading(display.scores(all));
        Set<Cell> best = new HashSet<>();
        for (String coordinate : Score.COORDINATES) {
            int position = Score.COORDINATES.indexOf(coordinate);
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
            for (Map<String, Score> row : rows.values()) {
                Score score = row.get(heading);
                if (score != null && leading.contains(score)) {
                    best.add(new Cell(values.size(), name));
                }
                values.append(score == null ? Double.NaN : score.value());
                intervals.append(score == null ? "" : interval(score.interval()));
                papers.append(score == null ? "" : score.paper());
            }
            table.addColumns(values);
            Stream.of(intervals, papers)
                    .filter(column -> column.countMissing() < column.size())
                    .forEach(table::addColumns);
        }
        return new Pivot(table, subject(display.scores(all)), Method.of(display.scores(all)), best);
    }

    /** The table to show on its own, so its name also gives the method. */
    public Table standalone() {
        return method.isEmpty() ? table : table.copy().setName(Wording.sentence(table.name()) + " " + method);
    }

    private static Set<Score> leading(List<Score> scores) {
        Set<Score> leading = new HashSet<>();
        for (var rivals : Multimaps.index(scores, score -> score.placeApartFrom("system"))
                .asMap()
                .values()) {
            double highest = rivals.stream()
                    .mapToDouble(Score::value)
                    .filter(Double::isFinite)
                    .max()
                    .orElse(Double.NaN);
            List<Score> first = rivals.stream()
                    .filter(score -> score.value() == highest && Wording.isMerit(score.measure()))
                    .toList();
            if (first.size() < rivals.size()) {
                leading.addAll(first);
            }
        }
        return leading;
    }

    private static String subject(List<Score> scores) {
        StringJoiner subject = new StringJoiner("; ");
        for (String coordinate : List.of("measure", "system", "dataset", "split")) {
            Set<String> values =
                    scores.stream().map(score -> score.get(coordinate)).collect(toSet());
            if (values.size() == 1 && !values.contains("")) {
                String value = values.iterator().next();
                subject.add(coordinate + ": " + (coordinate.equals("measure") ? Wording.of(value) : value));
            }
        }
        return StringUtils.capitalize(subject.toString());
    }

    private static String interval(Bootstrap.Interval interval) {
        return !interval.exists()
                ? ""
                : Text.format(
                        "[%s, %s]",
                        Wording.number(interval.low(), "", false), Wording.number(interval.high(), "", false));
    }
}
