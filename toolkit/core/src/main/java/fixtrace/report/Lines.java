package fixtrace.report;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Doubles;
import fixtrace.experiment.Display;
import fixtrace.experiment.Score;
import fixtrace.plugin.PlainValues;
import java.awt.Color;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;

/** Scores against a numeric setting. The paper's values, and a system that does not have the setting, are dashed. */
final class Lines {
    private Lines() {}

    static XYChart of(Panel panel) {
        Display display = panel.display();
        double[] everyX = xs(along(panel.series().values(), display), display);
        if (everyX.length == 0) {
            throw display.error("none of these scores has a number for the setting '" + display.across()
                    + "'. Name a setting of the grid under 'across'.");
        }
        if (display.logX() && everyX[0] <= 0) {
            throw display.error("a logarithmic axis cannot show " + PlainValues.number(everyX[0])
                    + ". Remove that value, or log-x.");
        }
        XYChart chart = ChartStyle.ofShares(panel.title(), panel.display().axis(), panel.measure(), panel.small());
        chart.getStyler().setXAxisLogarithmic(display.logX()).setXAxisDecimalPattern("#,##0.##");
        if (!panel.holdsShares()) {
            chart.getStyler().setYAxisMin(null).setYAxisMax(null).setYAxisDecimalPattern(null);
        }
        int drawn = 0;
        for (String name : panel.series().keySet()) {
            Color colour = panel.colour().apply(name);
            List<Score> points = along(panel.series().get(name), display);
            if (points.isEmpty()) {
                double level = panel.series().get(name).get(0).value();
                double[] ends = {everyX[0], everyX[everyX.length - 1]};
                ChartStyle.dashed(chart.addSeries(name, ends, new double[] {level, level}), colour);
                continue;
            }
            double[] values = points.stream().mapToDouble(Score::value).toArray();
            XYSeries line = chart.addSeries(name, xs(points, display), values);
            ChartStyle.line(line, drawn++, panel.series().keySet().size(), colour);
            for (Score point :
                    Iterables.filter(points, score -> score.interval().exists())) {
                double[] ends = {point.interval().low(), point.interval().high()};
                ChartStyle.stroke(chart, new double[] {x(point, display), x(point, display)}, ends, colour);
            }
            List<Score> printed =
                    points.stream().filter(score -> !score.paper().isEmpty()).toList();
            if (!printed.isEmpty()) {
                double[] theirs = printed.stream()
                        .mapToDouble(score -> Double.parseDouble(score.paper()))
                        .toArray();
                ChartStyle.dashed(chart.addSeries(name + " (paper)", xs(printed, display), theirs), colour);
            }
        }
        return chart;
    }

    /** The scores that have the setting, from left to right. */
    private static List<Score> along(Collection<Score> scores, Display display) {
        return scores.stream()
                .filter(score -> Double.isFinite(x(score, display)))
                .sorted(Comparator.comparingDouble(score -> x(score, display)))
                .toList();
    }

    private static double[] xs(List<Score> points, Display display) {
        return points.stream().mapToDouble(score -> x(score, display)).toArray();
    }

    /** NaN for a score without the setting. */
    private static double x(Score score, Display display) {
        return requireNonNullElse(Doubles.tryParse(score.get(display.across())), Double.NaN);
    }
}
