package fixtrace.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import fixtrace.experiment.Result;
import fixtrace.experiment.Score;
import fixtrace.experiment.query.Display;
import fixtrace.experiment.query.Place;
import fixtrace.io.Text;
import fixtrace.plugin.PlainValues;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.internal.chartpart.IChart;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Draws the figures that an experiment asks for. The paper's values, where there are any, are dashed beside ours. */
public final class Figures {
    private final Display display;
    private final List<Score> all;

    private Figures(Display display, List<Score> all) {
        this.display = display;
        this.all = all;
    }

    public static List<Figure> of(Result result) {
        return result.plan().displays().stream()
                .filter(display -> display.form() != Display.Form.TABLE)
                .map(display -> draw(display, result))
                .toList();
    }

    private static Figure draw(Display display, Result result) {
        if (display.form() == Display.Form.LINES || display.form() == Display.Form.BARS) {
            return new Figures(display, result.scores()).draw();
        }
        Inspection inspection = Inspection.of(result, display.where().toString());
        XYChart chart =
                display.form() == Display.Form.CALIBRATION ? inspection.calibration() : inspection.precisionRecall();
        chart.setTitle(display.title());
        return new Figure(display.title(), List.of(chart));
    }

    private Figure draw() {
        Map<String, List<Score>> panels = grouped(
                display.scores(all),
                score -> display.panels().isEmpty() ? display.title() : score.get(display.panels()));
        boolean small = panels.size() > 1;
        boolean lines = display.form() == Display.Form.LINES;
        List<IChart> charts = new ArrayList<>();
        panels.forEach((title, own) -> charts.add(lines ? drawLines(title, own, small) : drawBars(title, own, small)));
        return new Figure(display.title(), charts);
    }

    private XYChart drawLines(String title, List<Score> scores, boolean small) {
        double[] everyX = scores.stream()
                .flatMap(score -> x(score).stream())
                .mapToDouble(x -> x)
                .sorted()
                .toArray();
        if (everyX.length == 0) {
            throw display.error("none of these scores has a number for the setting '" + display.across()
                    + "'. Name a setting of the grid under 'across'.");
        }
        XYChart chart = ChartStyle.lines(title, display.across() + sizes(scores), measure(scores), small);
        if (display.logX() && everyX[0] <= 0) {
            throw display.error("a logarithmic axis cannot show " + PlainValues.number(everyX[0])
                    + ". Remove that value, or log-x.");
        }
        chart.getStyler().setXAxisLogarithmic(display.logX());
        fitAxis(chart.getStyler(), scores);
        chart.getStyler().setXAxisDecimalPattern("#,##0.##");
        int colour = 0;
        for (Map.Entry<String, List<Score>> series : series(scores).entrySet()) {
            List<Score> points = series.getValue().stream()
                    .filter(score -> x(score).isPresent())
                    .sorted(Comparator.comparingDouble(score -> x(score).orElseThrow()))
                    .toList();
            if (points.isEmpty()) { // it does not depend on x
                double level = series.getValue().get(0).value();
                double[] ends = {everyX[0], everyX[everyX.length - 1]};
                style(chart.addSeries(series.getKey(), ends, new double[] {level, level}), colour, true);
            } else {
                style(line(chart, series.getKey(), points, Score::value), colour, false);
            }
            List<Score> printed =
                    points.stream().filter(score -> !score.paper().isEmpty()).toList();
            if (!printed.isEmpty()) {
                ToDoubleFunction<Score> paper = score -> Double.parseDouble(score.paper());
                style(line(chart, series.getKey() + " (paper)", printed, paper), colour, true);
            }
            colour++;
        }
        return chart;
    }

    private XYSeries line(XYChart chart, String name, List<Score> points, ToDoubleFunction<Score> y) {
        return chart.addSeries(
                name,
                points.stream().mapToDouble(score -> x(score).orElseThrow()).toArray(),
                points.stream().mapToDouble(y).toArray());
    }

    private static void style(XYSeries series, int colour, boolean dashed) {
        series.setLineColor(ChartStyle.colour(colour)).setLineStyle(dashed ? SeriesLines.DASH_DASH : SeriesLines.SOLID);
        series.setMarker(dashed ? SeriesMarkers.NONE : SeriesMarkers.CIRCLE).setMarkerColor(ChartStyle.colour(colour));
    }

    private CategoryChart drawBars(String title, List<Score> scores, boolean small) {
        CategoryChart chart = ChartStyle.bars(title, display.across() + sizes(scores), measure(scores), small);
        List<String> categories = scores.stream()
                .map(score -> score.get(display.across()))
                .distinct()
                .toList();
        if (String.join("", categories).length() > (small ? 36 : 80)) {
            chart.getStyler().setXAxisLabelRotation(30);
        }
        fitAxis(chart.getStyler(), scores);
        series(scores).forEach((name, own) -> {
            Map<String, Double> values = own.stream()
                    .collect(toMap(score -> score.get(display.across()), Score::value, (first, later) -> first));
            chart.addSeries(name, categories, Lists.transform(categories, x -> values.getOrDefault(x, Double.NaN)));
        });
        return chart;
    }

    /** The y axis runs from 0 to 1 unless the scores do not. */
    private static void fitAxis(AxesChartStyler styler, List<Score> scores) {
        if (scores.stream().anyMatch(score -> score.value() < 0 || score.value() > 1)) {
            styler.setYAxisMin(null).setYAxisMax(null);
        }
    }

    private Optional<Double> x(Score score) {
        return Optional.ofNullable(Doubles.tryParse(score.get(display.across())));
    }

    /** Groups scores by all that tells them apart, other than the x axis. */
    private Map<String, List<Score>> series(List<Score> scores) {
        Function<Score, List<String>> words = score -> Splitter.on(' ')
                .omitEmptyStrings()
                .splitToList(String.join(" ", score.placeApartFrom(display.across())));
        Set<String> shared = new HashSet<>(words.apply(scores.get(0)));
        scores.forEach(score -> shared.retainAll(words.apply(score)));
        return grouped(scores, score -> {
            String name = words.apply(score).stream()
                    .filter(word -> !shared.contains(word))
                    .collect(joining(" "));
            return name.isEmpty() ? (score.system().isEmpty() ? score.measure() : score.system()) : name;
        });
    }

    private static String measure(List<Score> scores) {
        return scores.stream().map(Score::measure).distinct().count() == 1
                ? scores.get(0).measure()
                : "";
    }

    /** How many rows are behind the scores, ours against the paper's, so that a figure says so on its own. */
    private String sizes(List<Score> shown) {
        List<Score> sizes = all.stream()
                .filter(size -> shown.stream().anyMatch(score -> counts(size, score.place())))
                .toList();
        String ours = span(sizes.stream().mapToDouble(Score::value));
        String theirs = span(sizes.stream()
                .filter(size -> !size.paper().isEmpty())
                .mapToDouble(size -> Double.parseDouble(size.paper())));
        return ours.isEmpty() ? "" : "   (n = " + ours + (theirs.isEmpty() ? "" : "; in the paper " + theirs) + ")";
    }

    /** Whether a score is the number of rows behind the scores of a place. */
    private static boolean counts(Score size, Place place) {
        Place own = size.place();
        return size.measure().equals("n")
                && !own.project().equals(Place.MEAN)
                && own.dataset().equals(place.dataset())
                && own.project().equals(place.project())
                && own.system().equals(place.system())
                && place.qualifiers().containsAll(own.qualifiers());
    }

    private static String span(DoubleStream values) {
        var range = values.summaryStatistics();
        String from = range.getMin() < range.getMax() ? Text.format("%,.0f to ", range.getMin()) : "";
        return range.getCount() == 0 ? "" : from + Text.format("%,.0f", range.getMax());
    }

    private static Map<String, List<Score>> grouped(List<Score> scores, Function<Score, String> key) {
        return scores.stream().collect(groupingBy(key, LinkedHashMap::new, toList()));
    }
}
