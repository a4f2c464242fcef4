package fixtrace.report;

import static java.util.stream.Collectors.joining;

import com.google.common.html.HtmlEscapers;
import com.google.common.net.UrlEscapers;
import fixtrace.experiment.Result;
import fixtrace.experiment.query.Claim;
import fixtrace.io.Resource;
import java.util.List;
import java.util.Map;
import tech.tablesaw.api.Table;

/** HTML, for the results page and for notebooks. */
public final class Html {
    private static final int NOTEBOOK_ROWS = 100;
    private static final int SHORT_CELL = 32;

    private Html() {}

    /** A table for a notebook, cut to its first hundred rows. */
    public static String preview(Table table) {
        return table.rowCount() <= NOTEBOOK_ROWS
                ? table(table)
                : table(table.first(NOTEBOOK_ROWS)) + "<p>The first " + NOTEBOOK_ROWS + " of " + table.rowCount()
                        + " rows.</p>\n";
    }

    /** A result for a notebook: its tables and notes. */
    public static String preview(Result result) {
        return result.tables().stream().map(Html::preview).collect(joining()) + notes(result);
    }

    static String table(Table table) {
        Cells cells = Cells.of(table);
        return "<table>\n<caption style=\"text-align:left\">" + text(table.name()) + "</caption>\n<thead>"
                + row("th", cells.header(), cells) + "</thead>\n<tbody>\n"
                + cells.rows().stream().map(row -> row("td", row, cells)).collect(joining()) + "</tbody>\n</table>\n";
    }

    private static String row(String tag, List<String> row, Cells cells) {
        StringBuilder html = new StringBuilder("<tr>");
        for (int i = 0; i < row.size(); i++) {
            String style =
                    " style=\"text-align:left" + (row.get(i).length() < SHORT_CELL ? ";white-space:nowrap\"" : "\"");
            html.append("<" + tag + (cells.numeric().get(i) ? "" : style) + ">" + text(row.get(i)) + "</" + tag + ">");
        }
        return html + "</tr>\n";
    }

    private static String notes(Result result) {
        return result.notes().stream()
                .map(note -> "<li>" + text(note) + "</li>\n")
                .collect(joining("", "<ul class=\"notes\">\n", "</ul>\n"));
    }

    /** One experiment's part of the page. Its files lie in a folder that has its name. */
    static String section(Result result, Map<String, String> figureTitles, List<String> files) {
        String folder =
                text(UrlEscapers.urlPathSegmentEscaper().escape(result.plan().name())) + "/";
        StringBuilder html = new StringBuilder("<section id=\""
                + text(result.plan().name()) + "\">\n<h2>" + text(result.plan().title()) + "</h2>\n");
        for (Table table : result.tables()) {
            boolean titled = table.name().equals(result.plan().title());
            html.append("<div class=\"wide\">" + table(titled ? table.copy().setName("") : table) + "</div>\n");
        }
        figureTitles.forEach(
                (file, title) -> html.append("<img src=\"" + folder + file + "\" alt=\"" + text(title) + "\">\n"));
        html.append(notes(result));
        for (Claim.Judged judged : result.verdicts()) {
            html.append("<p class=\"claim\"><b class=\"" + judged.verdict().name() + "\">" + judged.verdict() + "</b> "
                    + text(judged.claim()) + " <small>" + text(judged.evidence()) + "</small></p>\n");
        }
        for (String problem : result.unexpected()) {
            html.append("<p class=\"claim\"><b class=\"NOT_CONFIRMED\">unexpected</b> " + text(problem) + "</p>\n");
        }
        return html
                + files.stream()
                        .map(file -> "<a href=\"" + folder + file + "\">" + file + "</a>")
                        .collect(joining(" · ", "<p class=\"files\">", "</p>\n</section>\n"));
    }

    static String page(Map<String, String> sections) {
        String contents = sections.keySet().stream()
                .map(name -> "<a href=\"#" + text(name) + "\">" + text(name) + "</a>")
                .collect(joining("\n"));
        return Resource.text(Html.class, "index.html")
                .replace("{{body}}", "<nav>" + contents + "</nav>\n" + String.join("", sections.values()));
    }

    static String text(String text) {
        return HtmlEscapers.htmlEscaper().escape(text);
    }
}
