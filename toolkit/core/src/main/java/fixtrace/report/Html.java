package fixtrace.report;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.html.HtmlEscapers;
import fixtrace.experiment.Pivot;
import fixtrace.experiment.Result;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import tech.tablesaw.api.Table;

/** HTML, for the results page and for notebooks. */
public final class Html {
    private static final int NOTEBOOK_ROWS = 100;
    private static final int SHORT_CELL = 32;

    private Html() {}

    /** A table for a notebook, cut to its first hundred rows. */
    public static String preview(Table table) {
        return withoutFormulas(
                table.rowCount() <= NOTEBOOK_ROWS
                        ? table(table)
                        : table(table.first(NOTEBOOK_ROWS)) + "<p>The first " + NOTEBOOK_ROWS + " of "
                                + table.rowCount() + " rows.</p>\n");
    }

    /** Jupyter would take what lies between two dollar signs for a formula, unless a tag lies between them too. */
    public static String withoutFormulas(String html) {
        return html.replace("$", "<span>$</span>");
    }

    /** Lines of a diff, in colour. */
    public static String diff(List<String> lines) {
        StringBuilder html = new StringBuilder("<pre>");
        for (String line : lines) {
            String style = line.startsWith("+")
                    ? "background:#2da44e33"
                    : line.startsWith("-") ? "background:#cf222e2e" : line.startsWith(" ") ? "" : "font-weight:bold";
            html.append("<span style=\"" + style + "\">" + text(line) + "</span>\n");
        }
        return html + "</pre>";
    }

    /** A result for a notebook: its tables and notes. */
    public static String preview(Result result) {
        return result.tables().stream().map(Html::preview).collect(joining()) + "<details><summary>Notes</summary>"
                + withoutFormulas(notes(result.notes())) + "</details>";
    }

    static String table(Table table) {
        return table(table, text(Strings.nullToEmpty(table.name())), Set.of());
    }

    /** @param caption as HTML */
    static String table(Table table, String caption, Set<Pivot.Cell> best) {
        Cells cells = Cells.of(table);
        StringBuilder html = new StringBuilder("<table>\n<caption style=\"text-align:left;caption-side:top\">" + caption
                + "</caption>\n<thead>" + row("th", cells.header(), cells, column -> false) + "</thead>\n<tbody>\n");
        for (int i = 0; i < cells.rows().size(); i++) {
            int row = i;
            html.append(row("td", cells.rows().get(row), cells, column -> best.contains(new Pivot.Cell(row, column))));
        }
        return html + "</tbody>\n</table>\n";
    }

    private static String row(String tag, List<String> row, Cells cells, Predicate<String> isBest) {
        StringBuilder html = new StringBuilder("<tr>");
        for (int i = 0; i < row.size(); i++) {
            String style =
                    " style=\"text-align:left" + (row.get(i).length() < SHORT_CELL ? ";white-space:nowrap\"" : "\"");
            String text = isBest.test(cells.header().get(i)) ? "<b>" + text(row.get(i)) + "</b>" : text(row.get(i));
            html.append("<" + tag + (cells.numeric().get(i) ? "" : style) + ">" + text + "</" + tag + ">");
        }
        return html + "</tr>\n";
    }

    static String notes(List<String> notes) {
        return notes.stream()
                .map(note -> "<li>" + text(note) + "</li>\n")
                .collect(joining("", "<ul class=\"notes\">\n", "</ul>\n"));
    }

    public static String text(String text) {
        return HtmlEscapers.htmlEscaper().escape(text);
    }
}
