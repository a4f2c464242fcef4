package fixtrace.experiment;

import com.google.common.base.Functions;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import fixtrace.experiment.Sheet.Cell;
import fixtrace.experiment.Sheet.Column;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Lays scores out with a column for each value of one coordinate, and ours beside the paper's. Tablesaw's pivot takes one key and numbers only. */
final class Pivot {
    private static final String INTERVAL = " 95%";
    private static final String PAPER = " paper";
    private static final Score MISSING = new Score(Place.of("", ""), "", Double.NaN);

    static Sheet of(Display display, List<Score> all) {
        List<Score> scores = display.scores(all);
        Map<List<String>, Map<String, Score>> rows = new LinkedHashMap<>();
        for (Score score : scores) {
            rows.computeIfAbsent(score.placeApartFrom(display.across()), unused -> new HashMap<>())
                    .put(score.get(display.across()), score);
        }
        List<Column> columns = new ArrayList<>();
        for (String coordinate : Score.COORDINATES) {
            int position = Score.COORDINATES.indexOf(coordinate);
            columns.add(Column.of(coordinate, Cell.Type.NAME, rows.keySet(), row -> row.get(position)));
        }
        columns.removeIf(column -> Set.copyOf(column.cells()).size() < 2);
        List<String> down = columns.stream().map(Column::name).toList();
        Map<Score, Cell> cells = cells(scores);
        cells.put(MISSING, new Cell(Cell.Type.NUMBER, MISSING.value(), false));
        for (String heading : Score.distinct(scores, score -> score.get(display.across()))) {
            String name = heading.isEmpty() || down.contains(heading) ? (heading + " value").strip() : heading;
            List<Score> own = Lists.transform(List.copyOf(rows.values()), row -> row.getOrDefault(heading, MISSING));
            columns.add(new Column(name, Cell.Type.NUMBER, List.copyOf(Lists.transform(own, Functions.forMap(cells)))));
            Column intervals = Column.of(name + INTERVAL, Cell.Type.INTERVAL, own, Score::interval);
            Column printed = Column.of(name + PAPER, Cell.Type.PRINTED, own, Score::paper);
            Stream.of(intervals, printed).filter(column -> !column.isBlank()).forEach(columns::add);
        }
        return new Sheet(display.title(all), subject(scores), Basis.describe(scores), columns);
    }

    /** For a table that has been through Tablesaw or CSV. */
    static Cell.Type typeOfText(String column) {
        return column.endsWith(INTERVAL)
                ? Cell.Type.INTERVAL
                : column.endsWith(PAPER) ? Cell.Type.PRINTED : Cell.Type.NAME;
    }

    /** All values of a measure are written alike. */
    private static Map<Score, Cell> cells(List<Score> scores) {
        boolean fractions = !Cell.areWhole(values(scores));
        var rivals = Multimaps.index(scores, score -> score.placeApartFrom("system"));
        Map<Score, Cell> cells = new HashMap<>();
        Multimaps.index(scores, Score::measure).asMap().forEach((measure, own) -> {
            Cell.Type type = Cell.Type.of(measure, fractions, values(own));
            for (Score score : own) {
                boolean best = leads(score, rivals.get(score.placeApartFrom("system")));
                cells.put(score, new Cell(type, score.value(), best));
            }
        });
        return cells;
    }

    private static double[] values(Collection<Score> scores) {
        return scores.stream().mapToDouble(Score::value).toArray();
    }

    /** Whether it is the highest of its rivals, which include it, and not all are level. */
    private static boolean leads(Score score, List<Score> rivals) {
        return Wording.isMerit(score.measure())
                && Double.isFinite(score.value())
                && rivals.stream().noneMatch(rival -> Double.isFinite(rival.value()) && rival.value() > score.value())
                && rivals.stream().anyMatch(rival -> rival.value() != score.value());
    }

    private static String subject(List<Score> scores) {
        StringJoiner subject = new StringJoiner("; ");
        for (String coordinate : List.of("measure", "system", "dataset", "split")) {
            Set<String> values = Score.distinct(scores, score -> score.get(coordinate));
            if (values.size() == 1 && !values.contains("")) {
                String value = values.iterator().next();
                subject.add(coordinate + ": " + (coordinate.equals("measure") ? Wording.of(value) : value));
            }
        }
        return Wording.sentence(StringUtils.capitalize(subject.toString()));
    }
}
