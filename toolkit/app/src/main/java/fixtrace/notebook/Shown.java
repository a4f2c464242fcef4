package fixtrace.notebook;

import fixtrace.report.Html;
import fixtrace.report.Terminal;
import java.util.Objects;
import tech.tablesaw.api.Table;

/** What a notebook shows, and the same for a reader of plain text. */
public record Shown(String html, String text) {
    static Shown of(Table table) {
        return new Shown(
                Html.preview(table), Objects.toString(table.name(), "") + "\n" + Terminal.table(table.first(100)));
    }

    static Shown paragraph(String text) {
        return new Shown("<p>" + Html.withoutFormulas(Html.text(text)) + "</p>", text + "\n");
    }

    static Shown code(String code) {
        return new Shown("<pre>" + Html.withoutFormulas(Html.text(code)) + "</pre>", code + "\n");
    }

    Shown and(Shown more) {
        return new Shown(html + more.html, text + more.text);
    }
}
