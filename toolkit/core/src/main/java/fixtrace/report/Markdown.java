package fixtrace.report;

import static java.util.stream.Collectors.joining;

import fixtrace.experiment.Pivot;
import fixtrace.experiment.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import tech.tablesaw.api.Table;

/** GitHub-flavoured Markdown. */
public final class Markdown {
    private static final Pattern SPECIAL = Pattern.compile("[\\\\`*_<>|&\\[\\]~$]");

    private Markdown() {}

    public static String table(Table table) {
        Cells cells = Cells.of(table);
        List<String> lines = new ArrayList<>(cells.lines()
                .map(line -> line.stream().map(Markdown::text).collect(joining(" | ", "| ", " |\n")))
                .toList());
        lines.add(
                1,
                cells.numeric().stream().map(numeric -> numeric ? "--:" : "---").collect(joining("|", "|", "|\n")));
        return String.join("", lines);
    }

    /** A page with the result's tables, its figures by their file names, its notes and its claims. */
    static String result(Result result, List<String> figures) {
        List<String> blocks = new ArrayList<>(List.of("# " + text(result.plan().title()) + "\n"));
        for (Pivot pivot : result.pivots()) {
            String title = pivot.table().name();
            String heading = title.equals(result.plan().title()) ? "" : "## " + text(title) + "\n\n";
            blocks.add(heading
                    + table(pivot.table())
                    + (pivot.method().isEmpty() ? "" : "\n" + text(pivot.method()) + "\n"));
        }
        figures.forEach(figure -> blocks.add("![](" + figure + ")\n"));
        blocks.add(result.notes().stream().map(note -> "- " + text(note) + "\n").collect(joining()));
        if (!result.verdicts().isEmpty()) {
            blocks.add(table(result.claims()));
        }
        return String.join("\n", blocks);
    }

    private static String text(String text) {
        return SPECIAL.matcher(text.replaceAll("\\p{Cc}", " ")).replaceAll("\\\\$0");
    }
}
