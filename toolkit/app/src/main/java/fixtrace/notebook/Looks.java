package fixtrace.notebook;

import fixtrace.experiment.Experiment;
import fixtrace.experiment.Result;
import fixtrace.io.Columns;
import fixtrace.io.Text;
import fixtrace.learn.system.Classifier;
import fixtrace.learn.system.SystemBuilder;
import fixtrace.model.Commit;
import fixtrace.plugin.Part;
import fixtrace.plugin.PlainValues;
import fixtrace.report.Figure;
import fixtrace.report.Html;
import fixtrace.report.Terminal;
import fixtrace.scan.Finding;
import fixtrace.scan.Findings;
import fixtrace.scan.Scan;
import fixtrace.scan.Supplements;
import fixtrace.text.Diffs;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.knowm.xchart.internal.chartpart.IChart;
import tech.tablesaw.api.Table;

/** How the toolkit's values are shown in a notebook. */
public final class Looks {
    private static final int FINDINGS = 10;
    private static final int DIFF_LINES = 200;

    private Looks() {}

    /** The types that {@link #of} knows. */
    public static List<Class<?>> types() {
        return List.of(
                Shown.class,
                Table.class,
                Experiment.class,
                Result.class,
                Scan.class,
                Findings.class,
                Finding.class,
                Supplements.class,
                Commit.class,
                SystemBuilder.class);
    }

    public static Shown of(Object value) {
        if (value instanceof Table table) {
            return Shown.of(table);
        } else if (value instanceof Experiment) {
            return Shown.paragraph("This experiment has not run yet. Add .run(), or print it to see its file.");
        } else if (value instanceof Result result) {
            return new Shown(Html.preview(result), Terminal.result(result));
        } else if (value instanceof Scan scan) {
            return scan(scan);
        } else if (value instanceof Findings findings) {
            return Shown.of(findings.table());
        } else if (value instanceof Finding finding) {
            return change(finding.scored().commit(), finding.message(), finding.diff());
        } else if (value instanceof Supplements supplements) {
            return Shown.code(
                    supplements.chains().isEmpty() ? "No follow-up was found." : Terminal.chains(supplements));
        } else if (value instanceof Commit commit) {
            return change(commit.id(), commit.message(), Diffs.start(commit, DIFF_LINES));
        } else if (value instanceof SystemBuilder<?> system) {
            return system(system.part());
        }
        return (Shown) value;
    }

    /** Empty unless the list holds charts. */
    public static Optional<Shown> ofCharts(List<?> list) {
        if (list.isEmpty() || !list.stream().allMatch(IChart.class::isInstance)) {
            return Optional.empty();
        }
        return list.stream()
                .map(IChart.class::cast)
                .map(chart -> new Shown(
                        "<img src=\"data:image/png;base64," + png(chart) + "\" alt=\"" + Html.text(chart.getTitle())
                                + "\">",
                        chart.getTitle() + "\n"))
                .reduce(Shown::and);
    }

    public static String png(IChart chart) {
        return Base64.getEncoder().encodeToString(Figure.encode(chart, "png"));
    }

    private static Shown scan(Scan scan) {
        Table findings = scan.findings().table();
        int commits =
                scan.parts().stream().mapToInt(part -> part.commits().size()).sum();
        return Shown.of(findings.selectColumns("rank", "score", "subject", "kind", "disclosed", "tag", "words")
                        .first(FINDINGS)
                        .setName("The best findings"))
                .and(Shown.paragraph(Text.format(
                        "findings() has all %,d, and table() all %,d commits.", findings.rowCount(), commits)));
    }

    private static Shown change(String id, String message, List<String> diff) {
        return Shown.code("commit " + id + "\n\n" + message + "\n\n")
                .and(new Shown(Html.withoutFormulas(Html.diff(diff)), String.join("\n", diff)));
    }

    static Shown system(Part<Classifier> system) {
        List<List<String>> rows = new ArrayList<>();
        system.get().views().forEach(view -> rows.add(List.of("view", view.name(), view.description())));
        system.settings().forEach((setting, value) -> {
            if (value instanceof Part<?> part) {
                rows.add(List.of(setting, PlainValues.flow(part), part.description()));
            }
        });
        return Shown.of(new Columns<>(system.name(), rows)
                .text("role", row -> row.get(0))
                .text("part", row -> row.get(1))
                .text("what it does", row -> row.get(2))
                .table());
    }
}
