package fixtrace.report;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Ints;
import fixtrace.experiment.Display;
import fixtrace.experiment.Pivot;
import fixtrace.experiment.Result;
import fixtrace.experiment.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/**
 * LaTeX tables that fit a plain article, for the packages {@code booktabs} and {@code graphicx}. A wide or long table is cut
 * into parts that repeat its leading columns, and a part that is still too wide is scaled down.
 */
public final class Latex {
    private static final Pattern MINUS = Pattern.compile("(?<![\\w.-])-(?=\\d+\\.\\d)");
    private static final String PACKAGES = "% Needs \\usepackage{booktabs,graphicx}\n";

    // An article's page at footnote size. Its line has 345 points, and a table may be scaled to 80%.
    private static final int WIDTH = 430;
    private static final int HEIGHT = 42;
    // The page has room for so many rows, less one for every so many characters of the caption.
    private static final int PAGE = 51;
    private static final int CAPTION_PER_ROW = 50;
    private static final int FEWEST_ROWS = 10;

    // The widths of a character, of a narrow one, and of the gap between two columns, in points.
    private static final double LETTER = 4.4;
    private static final double NARROW = 2.6;
    private static final double GAP = 8;

    private Latex() {}

    /** Any table, with its name as the caption. */
    public static String table(Table table) {
        String name = Objects.requireNonNullElse(table.name(), "Table");
        return PACKAGES + floats(new Pivot(table, "", "", Set.of()), name, "", name.replaceFirst("\\. .*", ""));
    }

    /** A result's tables, with whole captions and the best values in bold. */
    public static String table(Result result) {
        StringBuilder tex = new StringBuilder(PACKAGES);
        List<Pivot> pivots = result.pivots();
        List<Display> displays = result.plan().tables();
        for (int i = 0; i < pivots.size(); i++) {
            String title = Captions.title(result, pivots.get(i));
            tex.append(floats(
                    pivots.get(i),
                    title,
                    Captions.tested(result, displays.get(i)),
                    result.plan().name() + " " + (i + 1)));
        }
        return tex.toString();
    }

    private static String floats(Pivot pivot, String title, String tested, String name) {
        Cells cells = Cells.of(pivot.table());
        String label = "tab:" + LatexText.label(name);
        String caption = Captions.of(pivot, title, tested);
        int height = Ints.constrainToRange(PAGE - LatexText.length(caption) / CAPTION_PER_ROW, FEWEST_ROWS, HEIGHT);
        StringBuilder tex = new StringBuilder();
        int part = 0;
        for (List<Integer> columns : columnsThatFit(cells)) {
            for (int from = 0; from < Math.max(1, cells.rows().size()); from += height) {
                boolean first = ++part == 1;
                tex.append("""
                        \\begin{table}[htbp]
                        \\centering\\footnotesize\\setlength{\\tabcolsep}{4pt}\\setlength{\\belowcaptionskip}{4pt}
                        \\caption{%s}\\label{%s}
                        \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%s}
                        \\end{table}

                        """.formatted(
                                LatexText.of(first ? caption : title + " (continued)"),
                                first ? label : label + "-part-" + part,
                                tabular(cells, pivot.best(), columns, from, height)));
            }
        }
        return tex.toString();
    }

    /** A value keeps its interval and the paper's figure beside it, and a gain its tests. */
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
        return header.endsWith(" 95%")
                || header.endsWith(" paper")
                || List.of("delta", "p", "p-holm").contains(header);
    }

    private static String heading(String header) {
        return header.endsWith(" 95%") ? "95% CI" : header.endsWith(" paper") ? "paper" : Wording.heading(header);
    }

    private static double width(Cells cells, List<Integer> columns) {
        double width = 0;
        for (int column : columns) {
            double widest = width(heading(cells.header().get(column)));
            for (List<String> row : cells.rows()) {
                widest = Math.max(widest, width(row.get(column)));
            }
            width += GAP + widest;
        }
        return width;
    }

    private static double width(String text) {
        int narrow = CharMatcher.anyOf(".,[] '-fijlt").countIn(text);
        return narrow * NARROW + (LatexText.length(text) - narrow) * LETTER;
    }

    private static String tabular(Cells cells, Set<Pivot.Cell> best, List<Integer> columns, int from, int height) {
        StringBuilder tex = new StringBuilder("\\begin{tabular}{");
        columns.forEach(column -> tex.append(cells.numeric().get(column) ? "r" : "l"));
        tex.append("}\n\\toprule\n"
                + line(columns, column -> LatexText.of(heading(cells.header().get(column)))) + "\\midrule\n");
        for (int i = from; i < Math.min(from + height, cells.rows().size()); i++) {
            int row = i;
            tex.append(line(columns, column -> {
                String text = MINUS.matcher(LatexText.of(cells.rows().get(row).get(column)))
                        .replaceAll("\\$-\\$");
                return best.contains(new Pivot.Cell(row, cells.header().get(column))) ? "\\textbf{" + text + "}" : text;
            }));
        }
        return tex + "\\bottomrule\n\\end{tabular}";
    }

    private static String line(List<Integer> columns, Function<Integer, String> cell) {
        return columns.stream().map(cell).collect(joining(" & ", "", " \\\\\n"));
    }
}
