package fixtrace.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.averagingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Collections2;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multimaps;
import fixtrace.eval.Measure;
import fixtrace.eval.Outcome;
import fixtrace.eval.Outcomes;
import fixtrace.eval.Sample;
import fixtrace.experiment.Mistake;
import fixtrace.experiment.Place;
import fixtrace.experiment.Prediction;
import fixtrace.experiment.Result;
import fixtrace.experiment.Score;
import fixtrace.experiment.Selector;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Trial.Observation;
import fixtrace.io.Columns;
import fixtrace.model.InputException;
import fixtrace.plugin.Value;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.apache.commons.lang3.StringUtils;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.markers.SeriesMarkers;
import tech.tablesaw.api.Table;

/** A closer look at a classifying experiment's predictions. Each curve or row is one system under one split. */
public final class Inspection {
    private static final int CALIBRATION_BINS = 10;
    private static final int CURVE_POINTS = 200;

    /** The rows of each system, under the words that tell it from the others. */
    private final Map<String, List<Observation<Prediction>>> series = new LinkedHashMap<>();

    private final Result result;
    private final Set<Place> chosen;

    private Inspection(Result result, String where) {
        chosen = Score.distinct(
                Selector.of(where).all(result.scores()), score -> score.place().in(Place.ALL));
        ListMultimap<Place, Observation<Prediction>> rows =
                MultimapBuilder.linkedHashKeys().arrayListValues().build();
        for (Trial<Prediction> trial : result.classified()) {
            for (Observation<Prediction> row : trial.observations()) {
                chosenFor(row, trial.place()).forEach(place -> rows.put(place, row));
            }
        }
        if (rows.isEmpty()) {
            throw new InputException("There are no predictions to inspect for '" + where
                    + "'. Name systems, settings or splits of an experiment that classifies.");
        }
        this.result = result;
        List<Function<Place, String>> coordinates = Lists.newArrayList(Place::setting, Place::split, Place::dataset);
        Set<Place> places = rows.keySet();
        coordinates.removeIf(shared -> places.stream().map(shared).distinct().count() == 1);
        for (Place place : places) {
            StringJoiner name = new StringJoiner(" ").add(place.system());
            coordinates.forEach(coordinate -> name.add(coordinate.apply(place)));
            series.put(StringUtils.normalizeSpace(name.toString()), rows.get(place));
        }
    }

    /** Where a row of a trial counts: in the whole trial, or else in the chosen slices that have its tags. */
    private List<Place> chosenFor(Observation<Prediction> row, Place trial) {
        if (chosen.contains(trial)) {
            return List.of(trial);
        }
        return row.example().tags().stream()
                .map(tag -> trial.with("", tag))
                .filter(chosen::contains)
                .toList();
    }

    public static Inspection of(Result result) {
        return of(result, "");
    }

    /** Only the systems whose scores have the given words, such as {@code "hermes|sabetta twins"}. A slice's name leaves only its rows. */
    public static Inspection of(Result result, String where) {
        return new Inspection(result, where);
    }

    /** At each recall, the mean of the folds' precisions. The area under it is the average precision. */
    public XYChart precisionRecall() {
        XYChart chart =
                ChartStyle.ofShares("Precision against recall", "Recall", "Precision, averaged over folds", false);
        chart.getStyler().setXAxisMin(0.0).setXAxisMax(1.0);
        series.forEach((name, rows) -> {
            List<List<Outcome>> folds = parts(rows, row -> List.of(row.seed(), row.fold()));
            SortedMap<Double, Double> curve = Outcomes.precisionByRecall(folds, CURVE_POINTS);
            if (curve.isEmpty()) {
                throw new InputException(
                        "No fold of " + name + " has both classes, so it has no curve. Measure more rows.");
            }
            steps(chart, name, curve);
        });
        return chart;
    }

    /** A precision holds from the recall before it up to its own. No threshold gives what a slope between the two would show. */
    private void steps(XYChart chart, String name, SortedMap<Double, Double> curve) {
        List<Double> recalls = new ArrayList<>();
        List<Double> precisions = new ArrayList<>();
        curve.forEach((recall, precision) -> {
            if (!precisions.isEmpty() && Math.abs(precision - precisions.get(precisions.size() - 1)) < 1e-9) {
                recalls.set(recalls.size() - 1, recall);
            } else {
                Collections.addAll(recalls, Iterables.getLast(recalls, 0.0), recall);
                Collections.addAll(precisions, precision, precision);
            }
        });
        line(chart, name, recalls, precisions).setMarker(SeriesMarkers.NONE);
    }

    private XYSeries line(XYChart chart, String name, List<Double> x, List<Double> y) {
        XYSeries line = chart.addSeries(name, x, y);
        List<String> names = List.copyOf(series.keySet());
        Color colour = ChartStyle.colours(names).apply(name);
        ChartStyle.line(line, names.indexOf(name), names.size(), colour);
        return line;
    }

    /** The share of positives among rows with about the same score. Only systems whose scores are probabilities are drawn. */
    public XYChart calibration() {
        XYChart chart = ChartStyle.ofShares("Calibration", "Score", "Share of positives", false);
        series.forEach((name, rows) -> {
            List<Outcome> outcomes = outcomes(rows);
            if (outcomes.stream().allMatch(row -> row.score() >= 0 && row.score() <= 1)) {
                List<Double> shares = perBin(outcomes, row -> row.label() ? 1 : 0);
                line(chart, name, perBin(outcomes, Outcome::score), shares);
            }
        });
        if (chart.getSeriesCollection().isEmpty()) {
            throw new InputException(
                    "None of " + series.keySet() + " gives probabilities. Use the combiner 'stack' or 'mean'.");
        }
        ChartStyle.dashed(chart, "perfect", new double[] {0, 1}, new double[] {0, 1}, Color.GRAY);
        return chart;
    }

    private static List<Double> perBin(List<Outcome> rows, ToDoubleFunction<Outcome> value) {
        Function<Outcome, Integer> bin = row -> Math.min(CALIBRATION_BINS - 1, (int) (row.score() * CALIBRATION_BINS));
        Map<Integer, Double> means = rows.stream().collect(groupingBy(bin, TreeMap::new, averagingDouble(value)));
        return List.copyOf(means.values());
    }

    /** The four cells of the confusion matrix, summed over folds and seeds. */
    public Table confusion() {
        return new Columns<>("Confusion matrix", series.keySet())
                .text("system", name -> name)
                .number("true positive", name -> count(name, true, true))
                .number("false positive", name -> count(name, false, true))
                .number("false negative", name -> count(name, true, false))
                .number("true negative", name -> count(name, false, false))
                .table();
    }

    private double count(String name, boolean label, boolean predicted) {
        return Iterables.size(
                Iterables.filter(outcomes(rowsOf(name)), row -> row.label() == label && row.predicted() == predicted));
    }

    /** Each system's F1 in each project, pooled over folds and averaged over seeds, those with most positives first. */
    public Table byProject() {
        Map<String, Double> positives = byProject(series.values().iterator().next(), Measure.POSITIVES);
        var columns = new Columns<>("F1 by project", positives.entrySet())
                .text("project", Map.Entry::getKey)
                .number("positives", Map.Entry::getValue);
        series.forEach((name, rows) -> {
            Map<String, Double> f1 = byProject(rows, Measure.F1);
            columns.number(name, project -> f1.getOrDefault(project.getKey(), Double.NaN));
        });
        return columns.table().sortDescendingOn("positives");
    }

    private static Map<String, Double> byProject(List<Observation<Prediction>> rows, Measure measure) {
        var projects = Multimaps.index(rows, row -> row.example().project()).asMap();
        return new TreeMap<>(Maps.transformValues(
                projects, own -> new Sample(parts(own, Observation::seed)).of(measure)));
    }

    /** The false positives and negatives, the worst first, with their subjects, deciding terms and diffs if the commits are at hand. */
    public Table errors() {
        var mistakes = Collections2.filter(
                result.mistakes(), it -> !chosenFor(it.row(), it.place()).isEmpty());
        return Mistake.columns(mistakes).text("diff", Mistake::diff).table();
    }

    /** The rows that two systems decide differently, and which of them is right. */
    public Table disagreements(String one, String other) {
        Function<Observation<Prediction>, List<?>> key = row -> List.of(row.example(), row.seed());
        Map<List<?>, Prediction> others = rowsOf(other).stream().collect(toMap(key, Observation::result));
        Function<Observation<Prediction>, Prediction> theirs = row -> others.getOrDefault(key.apply(row), row.result());
        List<Observation<Prediction>> rows = rowsOf(one).stream()
                .filter(row -> theirs.apply(row).predicted() != row.result().predicted())
                .toList();
        return Trial.ids(new Columns<>("Where " + one + " and " + other + " disagree", rows), rows)
                .integer("seed", Observation::seed)
                .flag("label", row -> row.example().label())
                .number(one + " score", row -> row.result().score())
                .number(other + " score", row -> theirs.apply(row).score())
                .text("right", row -> row.result().predicted() == row.example().label() ? one : other)
                .table();
    }

    private List<Observation<Prediction>> rowsOf(String name) {
        return requireNonNull(series.get(Value.of(name).oneOf("system", series.keySet())));
    }

    private static List<List<Outcome>> parts(
            Collection<Observation<Prediction>> rows, Function<Observation<Prediction>, Object> part) {
        var parts = Multimaps.index(rows, part::apply).asMap().values();
        return parts.stream().map(Inspection::outcomes).toList();
    }

    private static List<Outcome> outcomes(Collection<Observation<Prediction>> rows) {
        List<Outcome> outcomes = new ArrayList<>();
        for (Observation<Prediction> row : rows) {
            Prediction said = row.result();
            outcomes.add(new Outcome(row.example().label(), said.predicted(), said.score(), 1, 0));
        }
        return outcomes;
    }
}
