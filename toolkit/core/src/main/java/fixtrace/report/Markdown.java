package fixtrace.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import fixtrace.experiment.Cell;
import fixtrace.experiment.Claim;
import fixtrace.experiment.Result;
import fixtrace.experiment.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** GitHub-flavoured Markdown. */
final class Markdown {
    private static final Pattern SPECIAL = Pattern.compile("[\\\\`*_<>|&\\[\\]~$]");

    private Markdown() {}

    static String table(Sheet sheet) {
        StringBuilder table = new StringBuilder(line(Lists.transform(sheet.columns(), Sheet.Column::name)));
        sheet.columns().forEach(column -> table.append(column.type().isRightAligned() ? "|--:" : "|---"));
        table.append("|\n");
        sheet.rows().forEach(row -> table.append(line(Lists.transform(row, Cell::text))));
        return table.toString();
    }

    private static String line(List<String> cells) {
        return cells.stream().map(Markdown::text).collect(joining(" | ", "| ", " |\n"));
    }

    /** A page with the result's tables, its figures by their file names, its notes and its claims. */
    static String result(Result result, List<String> figures) {
        List<String> blocks = new ArrayList<>(List.of("# " + text(result.plan().title()) + "\n"));
        for (Sheet sheet : result.sheets()) {
            String heading = sheet.title().equals(result.plan().title()) ? "" : "## " + text(sheet.title()) + "\n\n";
            blocks.add(heading + table(sheet) + (sheet.method().isEmpty() ? "" : "\n" + text(sheet.method()) + "\n"));
        }
        figures.forEach(figure -> blocks.add("![](" + figure + ")\n"));
        blocks.add(result.notes().stream().map(note -> "- " + text(note) + "\n").collect(joining()));
        for (Claim.Checked claim : result.verdicts()) {
            blocks.add("**" + claim.verdict() + ":** " + text(claim.claim()) + "\n"
                    + (claim.conditions().isEmpty() ? "" : "\n" + table(claim.sheet()))
                    + (claim.remark().isEmpty() ? "" : "\n" + text(claim.remark()) + "\n"));
        }
        return String.join("\n", blocks);
    }

    private static String text(String text) {
        return SPECIAL.matcher(text.replaceAll("\\p{Cc}", " ")).replaceAll("\\\\$0");
    }
}
