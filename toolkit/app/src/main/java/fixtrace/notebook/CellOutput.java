package fixtrace.notebook;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import fixtrace.experiment.Experiment;
import fixtrace.experiment.Result;
import fixtrace.experiment.Sheet;
import fixtrace.io.Columns;
import fixtrace.io.Text;
import fixtrace.learn.system.Classifier;
import fixtrace.learn.system.SystemBuilder;
import fixtrace.model.Commit;
import fixtrace.plugin.Part;
import fixtrace.plugin.PlainValues;
import fixtrace.report.Figure;
import fixtrace.report.Templates;
import fixtrace.report.Terminal;
import fixtrace.report.TraceText;
import fixtrace.scan.Finding;
import fixtrace.scan.Findings;
import fixtrace.scan.Scan;
import fixtrace.scan.Supplements;
import fixtrace.scan.Trace;
import fixtrace.text.Diffs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.knowm.xchart.internal.chartpart.IChart;
import tech.tablesaw.api.Table;

/** What a notebook shows of a value, and the same for a reader of plain text. */
public record CellOutput(String html, String text) {
    private static final int ROWS = 100;
    private static final int FINDINGS = 10;
    private static final int DIFF_LINES = 200;

    /** The types that {@link #of} knows. */
    public static List<Class<?>> types() {
        return List.of(
                CellOutput.class,
                Table.class,
                Experiment.class,
                Result.class,
                Scan.class,
                Findings.class,
                Finding.class,
                Supplements.class,
                Trace.class,
                Commit.class,
                SystemBuilder.class);
    }

    public static CellOutput of(Object value) {
        if (value instanceof Table table) {
            return table(table);
        } else if (value instanceof Experiment) {
            return paragraph("This experiment has not run yet. Add .run(), or print it to see its file.");
        } else if (value instanceof Result result) {
            return result(result);
        } else if (value instanceof Scan scan) {
            return scan(scan);
        } else if (value instanceof Findings findings) {
            return table(findings.table());
        } else if (value instanceof Finding finding) {
            return change(finding.scored().commit(), finding.message(), finding.diff());
        } else if (value instanceof Supplements supplements) {
            return code(supplements.chains().isEmpty() ? "No follow-up was found." : Terminal.chains(supplements));
        } else if (value instanceof Trace trace) {
            return code(TraceText.of(trace));
        } else if (value instanceof Commit commit) {
            return change(commit.id(), commit.message(), Diffs.start(commit, DIFF_LINES));
        } else if (value instanceof SystemBuilder<?> system) {
            return system(system.part());
        }
        return (CellOutput) value;
    }

    /** Empty unless the list holds charts. */
    public static Optional<CellOutput> ofCharts(List<?> list) {
        if (list.isEmpty() || !list.stream().allMatch(IChart.class::isInstance)) {
            return Optional.empty();
        }
        List<Figure> figures = Lists.transform(list, chart -> Figure.of((IChart) chart));
        String titles = figures.stream().map(figure -> figure.title() + "\n").collect(joining());
        return Optional.of(new CellOutput(Templates.HTML.fill("figures", Map.of("figures", figures)), titles));
    }

    static CellOutput paragraph(String text) {
        return new CellOutput(Templates.NOTEBOOK.fill("paragraph", Map.of("text", text)), text + "\n");
    }

    static CellOutput code(String code) {
        return new CellOutput(Templates.NOTEBOOK.fill("code", Map.of("text", code)), code + "\n");
    }

    static CellOutput table(Table table) {
        Table first = table.first(ROWS);
        return new CellOutput(
                preview(Sheet.of(first), table.rowCount()),
                Objects.toString(table.name(), "") + "\n" + Terminal.table(first));
    }

    CellOutput and(CellOutput more) {
        return new CellOutput(html + more.html, text + more.text);
    }

    private static CellOutput result(Result result) {
        String tables = result.sheets().stream()
                .map(sheet -> preview(sheet.first(ROWS), sheet.rows().size()))
                .collect(joining());
        return new CellOutput(
                tables + Templates.NOTEBOOK.fill("folded-notes", Map.of("notes", result.notes())),
                Terminal.result(result));
    }

    private static String preview(Sheet first, int total) {
        return Templates.NOTEBOOK.fill("preview", Map.of("sheet", first, "total", total, "isCut", total > ROWS));
    }

    private static CellOutput scan(Scan scan) {
        Table findings = scan.findings().table();
        int commits = scan.commits().size();
        return table(findings.selectColumns("rank", "score", "subject", "kind", "disclosed", "tag", "words")
                        .first(FINDINGS)
                        .setName("The best findings"))
                .and(paragraph(Text.format(
                        "findings() has all %,d, and table() all %,d commits.", findings.rowCount(), commits)));
    }

    private static CellOutput change(String id, String message, List<String> diff) {
        return code("commit " + id + "\n\n" + message + "\n\n")
                .and(new CellOutput(
                        Templates.NOTEBOOK.fill("diff", Map.of("lines", Lists.transform(diff, Templates.DiffLine::of))),
                        String.join("\n", diff)));
    }

    static CellOutput system(Part<Classifier> system) {
        List<List<String>> rows = new ArrayList<>();
        system.get().views().forEach(view -> rows.add(List.of("view", view.name(), view.description())));
        system.settings().forEach((setting, value) -> {
            if (value instanceof Part<?> part) {
                rows.add(List.of(setting, PlainValues.flow(part), part.description()));
            }
        });
        return table(new Columns<>(system.name(), rows)
                .text("role", row -> row.get(0))
                .text("part", row -> row.get(1))
                .text("what it does", row -> row.get(2))
                .table());
    }
}
