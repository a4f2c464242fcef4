package fixtrace.report;

import com.google.common.base.Functions;
import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** The look that all charts share. */
final class ChartStyle {
    /** Okabe and Ito's palette, which colour-blind readers can tell apart, and some of Tol's. */
    private static final List<Color> COLOURS = IntStream.of(
                    0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0xD55E00, 0x56B4E9, 0x777777, 0xB8A800, 0x882255, 0x332288)
            .mapToObj(Color::new)
            .toList();

    /** By colour. Systems that share one are of different tasks, or are never drawn together. */
    private static final List<Set<String>> KNOWN_SYSTEMS = List.of(
            Set.of("hermes", "sup-2", "frlink"),
            Set.of("sabetta", "local", "bm25"),
            Set.of("fixtrace", "fielded"),
            Set.of("keywords", "heuristic", "bert"),
            Set.of("polyglot", "follow-up", "hybrid"),
            Set.of("hermes-tuned", "hermes-no-issues", "sup-3"),
            Set.of("smallest-first", "window", "dates", "direct-child"),
            Set.of("sabetta-tuned", "sup-4"));

    private static final List<Marker> MARKERS = List.of(
            SeriesMarkers.CIRCLE,
            SeriesMarkers.CROSS,
            SeriesMarkers.TRIANGLE_UP,
            SeriesMarkers.PLUS,
            SeriesMarkers.SQUARE,
            SeriesMarkers.TRIANGLE_DOWN);

    private ChartStyle() {}

    /** A colour for each name. A known system has its own in every chart, and the others take what is left, in order. */
    static Function<String, Color> colours(Collection<String> names) {
        Map<String, Color> colours = new HashMap<>();
        for (String name : names) {
            int known = Iterables.indexOf(KNOWN_SYSTEMS, systems -> systems.contains(name));
            if (known >= 0) {
                colours.put(name, COLOURS.get(known));
            }
        }
        List<Color> left = COLOURS.stream()
                .filter(colour -> !colours.containsValue(colour))
                .toList();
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

    static void dashed(XYSeries series, Color colour) {
        series.setLineColor(colour).setLineStyle(SeriesLines.DASH_DASH);
        series.setMarker(SeriesMarkers.NONE);
    }

    /** A straight stroke that the legend does not list. */
    static void stroke(XYChart chart, double[] x, double[] y, Color colour) {
        XYSeries series =
                chart.addSeries("stroke " + chart.getSeriesCollection().size(), x, y);
        series.setMarker(SeriesMarkers.NONE).setLineColor(colour).setLineStyle(new BasicStroke(1.2f));
        series.setShowInLegend(false);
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
