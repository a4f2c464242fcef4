package fixtrace.report;

import com.google.common.base.Functions;
import com.google.common.collect.Iterators;
import com.google.common.collect.Maps;
import com.google.common.collect.Table;
import fixtrace.io.Resource;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** The look that all charts share. */
final class ChartStyle {
    private static final Table<String, String, String> FILE = Resource.sections(ChartStyle.class, "colours.yaml");
    private static final Map<String, Color> PALETTE = Maps.transformValues(FILE.row("palette"), Color::decode);

    private static final List<Marker> MARKERS = List.of(
            SeriesMarkers.CIRCLE,
            SeriesMarkers.CROSS,
            SeriesMarkers.TRIANGLE_UP,
            SeriesMarkers.PLUS,
            SeriesMarkers.SQUARE,
            SeriesMarkers.TRIANGLE_DOWN);

    /** A colour for each name. A known system has its own in every chart, and the others take what is left, in order. */
    static Function<String, Color> colours(Collection<String> names) {
        Map<String, Color> colours = new HashMap<>();
        Maps.filterKeys(FILE.row("systems"), names::contains)
                .forEach((system, colour) -> colours.put(system, PALETTE.get(colour)));
        List<Color> left = new ArrayList<>(PALETTE.values());
        left.removeAll(colours.values());
        Iterator<Color> next = Iterators.cycle(left);
        names.forEach(name -> colours.computeIfAbsent(name, unused -> next.next()));
        return Functions.forMap(colours);
    }

    /** Each later line is thinner and has another marker, so that none can hide an earlier one. */
    static void line(XYSeries series, int number, int lines, Color colour) {
        float width = 1.4f + Math.min(0.9f, 3f / lines) * (lines - 1 - number);
        series.setLineColor(colour).setLineStyle(new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
        series.setMarker(MARKERS.get(number % MARKERS.size())).setMarkerColor(colour);
    }

    static void dashed(XYChart chart, String name, double[] x, double[] y, Color colour) {
        XYSeries series = chart.addSeries(name, x, y);
        series.setMarker(SeriesMarkers.NONE).setLineColor(colour).setLineStyle(SeriesLines.DASH_DASH);
    }

    /** Two small charts fit side by side on a page of 1,280 pixels. */
    static XYChart chart(String title, String x, String y, boolean small, int height) {
        XYChart chart = new XYChart(small ? 570 : 900, height);
        chart.setTitle(title);
        chart.setXAxisTitle(x);
        chart.setYAxisTitle(y);
        XYStyler styler = chart.getStyler();
        Font plain = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
        styler.setChartBackgroundColor(Color.WHITE);
        styler.setLegendPosition(Styler.LegendPosition.OutsideE);
        styler.setLegendBorderColor(Color.WHITE);
        styler.setLegendPadding(4);
        styler.setLegendFont(plain);
        styler.setAxisTickLabelsFont(plain);
        styler.setAxisTitleFont(plain);
        styler.setPlotGridLinesColor(new Color(0xE4E4E4));
        styler.setLocale(Locale.ROOT);
        styler.setMarkerSize(8);
        return chart;
    }

    /** One whose y axis runs from 0 to 1. */
    static XYChart ofShares(String title, String x, String y, boolean small) {
        XYChart chart = chart(title, x, y, small, small ? 340 : 480);
        chart.getStyler().setYAxisMin(0.0).setYAxisMax(1.0).setYAxisDecimalPattern("0.0");
        return chart;
    }
}
