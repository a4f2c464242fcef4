package fixtrace.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.escape.Escaper;
import com.google.common.escape.Escapers;
import fixtrace.experiment.Result;
import fixtrace.experiment.query.Pivot;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/**
 * LaTeX tables that fit a plain article, for the packages {@code booktabs} and {@code graphicx}. A wide or long table is cut
 * into parts that repeat its leading columns, and a part that is still too wide is scaled down.
 */
public final class Latex {
    private static final Escaper ESCAPER = escaper();
    private static final String PACKAGES = "% Needs \\usepackage{booktabs,graphicx}\n";

    // What an article's page holds at footnote size, in characters and lines. The width allows scaling to about nine
    // tenths.
    private static final int WIDTH = 96;
    private static final int HEIGHT = 42;

    private Latex() {}

    public static String table(Table table) {
        String name = Objects.requireNonNullElse(table.name(), "Table");
        return PACKAGES + floats(new Pivot(table, "", Set.of()), name, name);
    }

    static String result(Result result) {
        StringBuilder tex = new StringBuilder(PACKAGES);
        List<Pivot> pivots = result.pivots();
        for (int i = 0; i < pivots.size(); i++) {
            String name = pivots.get(i).table().name();
            String title = result.plan().title();
            tex.append(floats(
                    pivots.get(i),
                    name.equals(title) ? title : sentence(title) + " " + name,
                    result.plan().name() + " " + (i + 1)));
        }
        return tex.toString();
    }

    private static String sentence(String text) {
        return text.isEmpty() || text.matches(".*[.?!]") ? text : text + ".";
    }

    private static String caption(Pivot pivot, String title) {
        List<String> columns = pivot.table().columnNames();
        return (sentence(title) + " " + sentence(pivot.subject())).strip()
                + (pivot.best().isEmpty() ? "" : " The best system's value is bold.")
                + (columns.stream().anyMatch(name -> name.endsWith(" 95%"))
                        ? " Brackets hold 95% bootstrap intervals."
                        : "")
                + (columns.stream().anyMatch(name -> name.endsWith(" paper"))
                        ? " A column marked paper is as the paper printed it."
                        : "");
    }

    private static String floats(Pivot pivot, String title, String name) {
        Cells cells = Cells.of(pivot.table());
        String label = "tab:" + name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        StringBuilder tex = new StringBuilder();
        int part = 0;
        for (List<Integer> columns : columnsThatFit(cells)) {
            for (int from = 0; from < Math.max(1, cells.rows().size()); from += HEIGHT) {
                boolean first = ++part == 1;
                tex.append("""
                        \\begin{table}[htbp]
                        \\centering\\footnotesize\\setlength{\\tabcolsep}{4pt}
                        \\caption{%s}\\label{%s}
                        \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%s}
                        \\end{table}

                        """.formatted(
                                ESCAPER.escape(first ? caption(pivot, title) : title + " (continued)"),
                                first ? label : label + "-part-" + part,
                                tabular(cells, pivot.best(), columns, from)));
            }
        }
        return tex.toString();
    }

    /** A value keeps its interval and the paper's figure beside it. */
    private static List<List<Integer>> columnsThatFit(Cells cells) {
        int keys = Math.max(0, cells.numeric().indexOf(true));
        List<Integer> leading = IntStream.range(0, keys).boxed().toList();
        List<Integer> part = new ArrayList<>(leading);
        List<List<Integer>> parts = new ArrayList<>(List.of(part));
        for (int column = keys, end = keys; column < cells.header().size(); column = end) {
            do {
                end++;
            } while (end < cells.header().size() && isCompanion(cells.header().get(end)));
            List<Integer> group = IntStream.range(column, end).boxed().toList();
            if (part.size() > keys && width(cells, part) + width(cells, group) > WIDTH) {
                part = new ArrayList<>(leading);
                parts.add(part);
            }
            part.addAll(group);
        }
        return parts;
    }

    private static boolean isCompanion(String header) {
        return header.endsWith(" 95%") || header.endsWith(" paper");
    }

    private static String heading(String header) {
        return isCompanion(header) ? header.substring(header.lastIndexOf(' ') + 1) : header;
    }

    private static int width(Cells cells, List<Integer> columns) {
        int width = 0;
        for (int column : columns) {
            int longest = cells.rows().stream()
                    .mapToInt(row -> row.get(column).length())
                    .max()
                    .orElse(0);
            width += 2 + Math.max(longest, heading(cells.header().get(column)).length());
        }
        return width;
    }

    private static String tabular(Cells cells, Set<Pivot.Cell> best, List<Integer> columns, int from) {
        StringBuilder tex = new StringBuilder("\\begin{tabular}{");
        columns.forEach(column -> tex.append(cells.numeric().get(column) ? "r" : "l"));
        tex.append("}\n\\toprule\n"
                + line(columns, column -> ESCAPER.escape(heading(cells.header().get(column)))) + "\\midrule\n");
        for (int i = from; i < Math.min(from + HEIGHT, cells.rows().size()); i++) {
            int row = i;
            tex.append(line(columns, column -> {
                String text = ESCAPER.escape(cells.rows().get(row).get(column));
                return best.contains(new Pivot.Cell(row, cells.header().get(column))) ? "\\textbf{" + text + "}" : text;
            }));
        }
        return tex + "\\bottomrule\n\\end{tabular}";
    }

    private static String line(List<Integer> columns, Function<Integer, String> cell) {
        return columns.stream().map(cell).collect(joining(" & ", "", " \\\\\n"));
    }

    private static Escaper escaper() {
        Escapers.Builder escapes = Escapers.builder().addEscape('[', "{[}").addEscape('*', "{*}");
        Map.of('\\', "backslash", '~', "asciitilde", '^', "asciicircum", '<', "less", '>', "greater", '|', "bar")
                .forEach((sign, name) -> escapes.addEscape(sign, "\\text" + name + "{}"));
        Lists.charactersOf("&%$#_{}").forEach(sign -> escapes.addEscape(sign, "\\" + sign));
        return escapes.build();
    }
}
