package fixtrace.report;

import java.awt.Color;
import java.awt.Font;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.Styler;

/** The look that all charts share. */
final class ChartStyle {
    /** Okabe and Ito's palette, which colour-blind readers can tell apart. */
    private static final List<Color> COLOURS = IntStream.of(
                    0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0xD55E00, 0x56B4E9, 0x333333, 0xB8A800)
            .mapToObj(Color::new)
            .toList();

    private ChartStyle() {}

    static Color colour(int series) {
        return COLOURS.get(series % COLOURS.size());
    }

    static XYChart lines(String title, String x, String y, boolean small) {
        XYChart chart = new XYChart(small ? 560 : 820, small ? 380 : 480);
        chart.setTitle(title);
        chart.setXAxisTitle(x);
        chart.setYAxisTitle(y);
        apply(chart.getStyler());
        chart.getStyler().setMarkerSize(6);
        return chart;
    }

    static CategoryChart bars(String title, String x, String y, boolean small) {
        CategoryChart chart = new CategoryChart(small ? 520 : 900, small ? 380 : 480);
        chart.setTitle(title);
        chart.setXAxisTitle(x);
        chart.setYAxisTitle(y);
        apply(chart.getStyler());
        chart.getStyler().setPlotGridVerticalLinesVisible(false);
        return chart;
    }

    private static void apply(AxesChartStyler styler) {
        Font plain = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
        styler.setChartBackgroundColor(Color.WHITE);
        styler.setSeriesColors(COLOURS.toArray(Color[]::new));
        styler.setLegendPosition(Styler.LegendPosition.OutsideS);
        styler.setLegendLayout(Styler.LegendLayout.Horizontal);
        styler.setLegendBorderColor(Color.WHITE);
        styler.setLegendFont(plain.deriveFont(11f));
        styler.setAxisTickLabelsFont(plain);
        styler.setAxisTitleFont(plain);
        styler.setPlotGridLinesColor(new Color(0xE4E4E4));
        styler.setLocale(Locale.ROOT);
        styler.setYAxisMin(0.0);
        styler.setYAxisMax(1.0);
    }
}
