package fixtrace.report;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import fixtrace.experiment.Display;
import fixtrace.experiment.Score;
import fixtrace.experiment.Wording;
import fixtrace.plugin.PlainValues;
import java.awt.BasicStroke;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/**
 * The scores of one chart, to be drawn as lines or as bars.
 *
 * @param series the scores that belong together, under the words that tell them from the others
 * @param colour that of each series
 */
record Panel(
        String title,
        Display display,
        ListMultimap<String, Score> series,
        Function<String, Color> colour,
        boolean small) {
    private static final int BAR_THICKNESS = 11;
    private static final int MARGINS = 110;

    /** Scores against a numeric setting. The paper's values, and a system that does not have the setting, are dashed. */
    XYChart lines() {
        double[] everyX = each(along(series.values()), this::x);
        if (everyX.length == 0) {
            throw display.error("none of these scores has a number for the setting '" + display.across()
                    + "'. Name a setting of the grid under 'across'.");
        }
        if (display.logX() && everyX[0] <= 0) {
            throw display.error("a logarithmic axis cannot show " + PlainValues.number(everyX[0])
                    + ". Remove that value, or log-x.");
        }
        XYChart chart = ChartStyle.ofShares(title, display.axis(), measure(), small);
        chart.getStyler().setXAxisLogarithmic(display.logX()).setXAxisDecimalPattern("#,##0.##");
        if (!holdsShares()) {
            chart.getStyler().setYAxisMin(null).setYAxisMax(null).setYAxisDecimalPattern(null);
        }
        int drawn = 0;
        for (String name : series.keySet()) {
            Color own = colour.apply(name);
            List<Score> points = along(series.get(name));
            if (points.isEmpty()) {
                double[] ends = {everyX[0], everyX[everyX.length - 1]};
                ChartStyle.dashed(
                        chart, name, ends, twice(series.get(name).get(0).value()), own);
                continue;
            }
            XYSeries line = chart.addSeries(name, each(points, this::x), each(points, Score::value));
            ChartStyle.line(line, drawn++, series.keySet().size(), own);
            points.forEach(point -> interval(chart, twice(x(point)), ends(point), own));
            List<Score> printed =
                    points.stream().filter(score -> !score.paper().isEmpty()).toList();
            if (!printed.isEmpty()) {
                double[] theirs = each(printed, score -> Double.parseDouble(score.paper()));
                ChartStyle.dashed(chart, name + " (paper)", each(printed, this::x), theirs, own);
            }
        }
        return chart;
    }

    /** The scores that have the setting, from left to right. */
    private List<Score> along(Collection<Score> scores) {
        return scores.stream()
                .filter(score -> Double.isFinite(x(score)))
                .sorted(Comparator.comparingDouble(this::x))
                .toList();
    }

    /** NaN for a score without the setting. */
    private double x(Score score) {
        return requireNonNullElse(Doubles.tryParse(score.get(display.across())), Double.NaN);
    }

    /** Bars that lie on their side, so that long names can be read. They are thick lines, since XChart's own bars take only symmetric intervals. */
    XYChart bars() {
        Function<Score, String> category = score -> score.get(display.across());
        List<String> categories = Lists.reverse(List.copyOf(Score.distinct(series.values(), category)));
        List<String> names = List.copyOf(series.keySet());
        int slots = names.size() + 1;
        int height = MARGINS + Math.max(150, categories.size() * slots * (BAR_THICKNESS + 2));
        XYChart chart = ChartStyle.chart(title, measure(), display.axis(), small, height);
        XYStyler styler = chart.getStyler();
        styler.setYAxisMin(-0.5).setYAxisMax(categories.size() - 0.5).setPlotGridHorizontalLinesVisible(false);
        styler.setYAxisTickMarkSpacingHint((height - MARGINS) / categories.size());
        // XChart also asks for ticks beyond the plot, and drops ticks until no two labels are equal.
        styler.setYAxisTickLabelsFormattingFunction(
                y -> y >= 0 && y < categories.size() ? categories.get(y.intValue()) : String.valueOf(y));
        styler.setYAxisLabelAlignment(AxesChartStyler.TextAlignment.Right).setPlotContentSize(0.97);
        if (holdsShares()) {
            styler.setXAxisMin(0.0).setXAxisMax(1.0).setXAxisDecimalPattern("0.0");
        }
        for (String name : names) {
            double offset = 0.5 - (names.indexOf(name) + 1.0) / slots;
            ToDoubleFunction<Score> y = score -> categories.indexOf(category.apply(score)) + offset;
            // NaN parts one bar from the next.
            List<Double> xs = new ArrayList<>();
            List<Double> ys = new ArrayList<>();
            for (Score score : series.get(name)) {
                Collections.addAll(xs, 0.0, Double.isNaN(score.value()) ? 0 : score.value(), 0.0);
                Collections.addAll(ys, y.applyAsDouble(score), y.applyAsDouble(score), Double.NaN);
            }
            XYSeries bars = chart.addSeries(name, xs, ys);
            bars.setMarker(SeriesMarkers.NONE).setLineColor(colour.apply(name));
            bars.setLineStyle(new BasicStroke(BAR_THICKNESS, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
            series.get(name).forEach(score -> interval(chart, ends(score), twice(y.applyAsDouble(score)), Color.BLACK));
        }
        return chart;
    }

    /** A stroke that the legend does not list. A score without an interval has NaN for its ends, and gets none. */
    private static void interval(XYChart chart, double[] x, double[] y, Color colour) {
        if (!Double.isNaN(x[0] + y[0])) {
            XYSeries stroke =
                    chart.addSeries("stroke " + chart.getSeriesCollection().size(), x, y);
            stroke.setMarker(SeriesMarkers.NONE).setLineColor(colour).setLineStyle(new BasicStroke(1.2f));
            stroke.setShowInLegend(false);
        }
    }

    private static double[] ends(Score score) {
        return new double[] {score.interval().low(), score.interval().high()};
    }

    private static double[] twice(double value) {
        return new double[] {value, value};
    }

    private static double[] each(List<Score> scores, ToDoubleFunction<Score> value) {
        return scores.stream().mapToDouble(value).toArray();
    }

    /** The title of the axis of values. */
    private String measure() {
        Set<String> measures = Score.distinct(series.values(), Score::measure);
        boolean intervals =
                Iterables.any(series.values(), score -> score.interval().exists());
        return (measures.size() == 1 ? Wording.title(measures.iterator().next()) : "Score")
                + (intervals ? ", with 95% intervals" : "");
    }

    private boolean holdsShares() {
        return series.values().stream().noneMatch(score -> score.value() < 0 || score.value() > 1);
    }
}
