package fixtrace.report;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Doubles;
import fixtrace.experiment.Display;
import fixtrace.experiment.Score;
import fixtrace.plugin.PlainValues;
import java.awt.Color;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;

/** Scores against a numeric setting. The paper's values, and a system that does not have the setting, are dashed. */
final class Lines {
    private Lines() {}

    static XYChart of(Panel panel) {
        Display display = panel.display();
        double[] everyX = panel.scores().stream()
                .mapToDouble(score -> x(score, display))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        if (everyX.length == 0) {
            throw display.error("none of these scores has a number for the setting '" + display.across()
                    + "'. Name a setting of the grid under 'across'.");
        }
        if (display.logX() && everyX[0] <= 0) {
            throw display.error("a logarithmic axis cannot show " + PlainValues.number(everyX[0])
                    + ". Remove that value, or log-x.");
        }
        XYChart chart = ChartStyle.ofShares(panel.title(), panel.axis(), panel.measure(), panel.small());
        chart.getStyler().setXAxisLogarithmic(display.logX()).setXAxisDecimalPattern("#,##0.##");
        if (!panel.holdsShares()) {
            chart.getStyler().setYAxisMin(null).setYAxisMax(null).setYAxisDecimalPattern(null);
        }
        int number = 0;
        for (Map.Entry<String, List<Score>> series : panel.series().entrySet()) {
            Color colour = panel.colour(series.getKey());
            List<Score> points = series.getValue().stream()
                    .filter(score -> Double.isFinite(x(score, display)))
                    .sorted(Comparator.comparingDouble(score -> x(score, display)))
                    .toList();
            if (points.isEmpty()) {
                double level = series.getValue().get(0).value();
                ChartStyle.dashed(
                        chart.addSeries(
                                series.getKey(),
                                new double[] {everyX[0], everyX[everyX.length - 1]},
                                new double[] {level, level}),
                        colour);
            } else {
                ChartStyle.line(
                        add(chart, series.getKey(), points, display, Score::value),
                        number++,
                        panel.series().size(),
                        colour);
            }
            for (Score point :
                    Iterables.filter(points, score -> score.interval().exists())) {
                ChartStyle.stroke(
                        chart,
                        new double[] {x(point, display), x(point, display)},
                        new double[] {point.interval().low(), point.interval().high()},
                        colour);
            }
            List<Score> printed =
                    points.stream().filter(score -> !score.paper().isEmpty()).toList();
            if (!printed.isEmpty()) {
                ChartStyle.dashed(
                        add(
                                chart,
                                series.getKey() + " (paper)",
                                printed,
                                display,
                                score -> Double.parseDouble(score.paper())),
                        colour);
            }
        }
        return chart;
    }

    private static XYSeries add(
            XYChart chart, String name, List<Score> points, Display display, ToDoubleFunction<Score> y) {
        return chart.addSeries(
                name,
                points.stream().mapToDouble(score -> x(score, display)).toArray(),
                points.stream().mapToDouble(y).toArray());
    }

    /** NaN for a score without the setting. */
    private static double x(Score score, Display display) {
        return requireNonNullElse(Doubles.tryParse(score.get(display.across())), Double.NaN);
    }
}
