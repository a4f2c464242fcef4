package fixtrace.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.escape.Escaper;
import com.google.common.escape.Escapers;
import fixtrace.experiment.Result;
import java.util.List;
import java.util.Map;
import tech.tablesaw.api.Table;

/** LaTeX tables, for the package {@code booktabs}. */
public final class Latex {
    private static final Escaper ESCAPER = escaper();

    private Latex() {}

    public static String table(Table table) {
        return table(table, List.of());
    }

    static String result(Result result) {
        return "% Needs \\usepackage{booktabs}\n"
                + result.tables().stream()
                        .map(table -> table(table, result.notes()))
                        .collect(joining("\n"));
    }

    private static String table(Table table, List<String> notes) {
        Cells cells = Cells.of(table);
        return """
                \\begin{table}
                \\centering
                \\caption{%s}
                \\begin{tabular}{%s}
                \\toprule
                %s\\midrule
                %s\\bottomrule
                \\end{tabular}
                \\par\\smallskip{\\footnotesize %s}
                \\end{table}
                """.formatted(
                ESCAPER.escape(table.name()),
                cells.numeric().stream().map(numeric -> numeric ? "r" : "l").collect(joining()),
                line(cells.header()),
                cells.rows().stream().map(Latex::line).collect(joining()),
                ESCAPER.escape(String.join(" ", notes)));
    }

    private static String line(List<String> cells) {
        return cells.stream().map(ESCAPER::escape).collect(joining(" & ", "", " \\\\\n"));
    }

    private static Escaper escaper() {
        Escapers.Builder escapes = Escapers.builder().addEscape('[', "{[}").addEscape('*', "{*}");
        Map.of('\\', "backslash", '~', "asciitilde", '^', "asciicircum", '<', "less", '>', "greater", '|', "bar")
                .forEach((sign, name) -> escapes.addEscape(sign, "\\text" + name + "{}"));
        Lists.charactersOf("&%$#_{}").forEach(sign -> escapes.addEscape(sign, "\\" + sign));
        return escapes.build();
    }
}
