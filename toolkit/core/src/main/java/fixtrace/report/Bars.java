package fixtrace.report;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.experiment.Score;
import java.awt.BasicStroke;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Bars that lie on their side, so that long names can be read. They are thick lines, since XChart's own bars take only symmetric intervals. */
final class Bars {
    private static final int THICKNESS = 11;
    private static final int MARGINS = 110;

    private Bars() {}

    static XYChart of(Panel panel) {
        String across = panel.display().across();
        List<String> categories = Lists.reverse(panel.series().values().stream()
                .map(score -> score.get(across))
                .distinct()
                .toList());
        int slots = panel.series().keySet().size() + 1;
        int height = MARGINS + Math.max(150, categories.size() * slots * (THICKNESS + 2));
        XYChart chart =
                ChartStyle.chart(panel.title(), panel.measure(), panel.display().axis(), panel.small(), height);
        XYStyler styler = chart.getStyler();
        styler.setYAxisMin(-0.5)
                .setYAxisMax(categories.size() - 0.5)
                .setPlotGridHorizontalLinesVisible(false)
                .setYAxisTickMarkSpacingHint((height - MARGINS) / categories.size());
        // XChart also asks for ticks beyond the plot, and drops ticks until no two labels are equal.
        styler.setYAxisTickLabelsFormattingFunction(
                y -> y >= 0 && y < categories.size() ? categories.get(y.intValue()) : String.valueOf(y));
        styler.setYAxisLabelAlignment(AxesChartStyler.TextAlignment.Right).setPlotContentSize(0.97);
        if (panel.holdsShares()) {
            styler.setXAxisMin(0.0).setXAxisMax(1.0).setXAxisDecimalPattern("0.0");
        }
        List<String> names = List.copyOf(panel.series().keySet());
        for (String name : names) {
            double offset = 0.5 - (names.indexOf(name) + 1.0) / slots;
            ToDoubleFunction<Score> y = score -> categories.indexOf(score.get(across)) + offset;
            List<Score> scores = panel.series().get(name);
            // NaN parts one bar from the next.
            List<Double> xs = new ArrayList<>();
            List<Double> ys = new ArrayList<>();
            for (Score score : scores) {
                Collections.addAll(xs, 0.0, Double.isNaN(score.value()) ? 0 : score.value(), 0.0);
                Collections.addAll(ys, y.applyAsDouble(score), y.applyAsDouble(score), Double.NaN);
            }
            XYSeries bars = chart.addSeries(name, xs, ys);
            bars.setMarker(SeriesMarkers.NONE)
                    .setLineColor(panel.colour().apply(name))
                    .setLineStyle(new BasicStroke(THICKNESS, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
            for (Score score : Iterables.filter(scores, it -> it.interval().exists())) {
                ChartStyle.stroke(
                        chart,
                        new double[] {score.interval().low(), score.interval().high()},
                        new double[] {y.applyAsDouble(score), y.applyAsDouble(score)},
                        Color.BLACK);
            }
        }
        return chart;
    }
}
