package fixtrace.report;

import de.erichseifert.vectorgraphics2d.Processors;
import de.erichseifert.vectorgraphics2d.VectorGraphics2D;
import de.erichseifert.vectorgraphics2d.util.PageSize;
import fixtrace.model.InputException;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.knowm.xchart.ChartEncoder;
import org.knowm.xchart.internal.chartpart.IChart;

/** One or more XChart charts, side by side. Notebooks show it inline. */
public record Figure(String title, List<? extends IChart> panels) implements IChart {
    private static final int MOST_PER_ROW = 2;

    /** A figure of one chart, or the chart itself if it is a figure. */
    public static Figure of(IChart chart) {
        return chart instanceof Figure figure ? figure : new Figure(chart.getTitle(), List.of(chart));
    }

    /** As {@code png}, {@code svg} or {@code pdf}. */
    public byte[] encode(String format) {
        try {
            return Uncheck.get(() -> format.equals("pdf") ? pdf() : ChartEncoder.getBytes(this, format));
        } catch (InternalError | UnsatisfiedLinkError | ExceptionInInitializerError e) {
            throw new InputException(
                    "Cannot draw charts: Java finds no font. Install fontconfig and a font (on Debian: fontconfig fonts-dejavu-core).",
                    e);
        }
    }

    /** As a PNG file in Base64, for a page or a notebook. */
    public String png() {
        return Base64.getEncoder().encodeToString(encode("png"));
    }

    private byte[] pdf() throws IOException {
        VectorGraphics2D graphics = new VectorGraphics2D();
        paint(graphics, getWidth(), getHeight());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Processors.get("pdf")
                .getDocument(graphics.getCommands(), new PageSize(getWidth(), getHeight()))
                .writeTo(bytes);
        return bytes.toByteArray();
    }

    /** A single chart has the title itself. */
    private int heading() {
        return panels.size() > 1 ? 34 : 0;
    }

    private int perRow() {
        return Math.min(MOST_PER_ROW, panels.size());
    }

    @Override
    public void paint(Graphics2D graphics, int width, int height) {
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, width, height);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setColor(Color.BLACK);
        graphics.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 17));
        graphics.drawString(heading() > 0 ? title : "", 16, 24);
        for (int i = 0; i < panels.size(); i++) {
            IChart panel = panels.get(i);
            Graphics2D own = (Graphics2D) graphics.create();
            own.translate(i % perRow() * panel.getWidth(), heading() + i / perRow() * panel.getHeight());
            panel.paint(own, panel.getWidth(), panel.getHeight());
            own.dispose();
        }
    }

    @Override
    public int getWidth() {
        return perRow() * panels.get(0).getWidth();
    }

    @Override
    public int getHeight() {
        return heading() + ((panels.size() - 1) / perRow() + 1) * panels.get(0).getHeight();
    }

    @Override
    public String getTitle() {
        return title;
    }
}
