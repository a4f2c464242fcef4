package fixtrace.report;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import fixtrace.experiment.Display;
import fixtrace.experiment.Place;
import fixtrace.experiment.Prediction;
import fixtrace.experiment.Result;
import fixtrace.experiment.Sheet;
import fixtrace.experiment.Sheet.Cell;
import fixtrace.experiment.Sheet.Column;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Trial.Observation;
import fixtrace.experiment.Wording;
import fixtrace.io.Text;
import fixtrace.learn.Example;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import tech.tablesaw.api.Table;

/**
 * LaTeX tables that fit a plain article, for the packages {@code booktabs} and {@code graphicx}. A wide or long table is cut
 * into parts that repeat its leading columns, and a part that is still too wide is scaled down.
 */
public final class Latex {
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
        return PACKAGES + floats(Sheet.of(table), name, "", name.replaceFirst("\\. .*", ""));
    }

    /** A result's tables, with whole captions and the best values in bold. */
    public static String table(Result result) {
        StringBuilder tex = new StringBuilder(PACKAGES);
        List<Sheet> sheets = result.sheets();
        for (int i = 0; i < sheets.size(); i++) {
            String tested = tested(result, result.plan().tables().get(i));
            String name = result.plan().name() + " " + (i + 1);
            tex.append(floats(sheets.get(i), title(result, sheets.get(i)), tested, name));
        }
        return tex.toString();
    }

    private static String floats(Sheet sheet, String title, String tested, String name) {
        String label = "tab:" + LatexText.label(name);
        String caption = caption(sheet, title, tested);
        int height = Ints.constrainToRange(PAGE - LatexText.length(caption) / CAPTION_PER_ROW, FEWEST_ROWS, HEIGHT);
        StringBuilder tex = new StringBuilder();
        int part = 0;
        for (List<Column> columns : columnsThatFit(sheet.columns())) {
            List<List<Cell>> rows = new Sheet("", "", "", columns).rows();
            for (int from = 0; from < Math.max(1, rows.size()); from += height) {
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
                                tabular(columns, rows.subList(from, Math.min(from + height, rows.size())))));
            }
        }
        return tex.toString();
    }

    /** An experiment without a title of its own is named after its file, which is no caption. */
    private static String title(Result result, Sheet sheet) {
        String own = sheet.title();
        String experiment = result.plan().title();
        boolean untitled = experiment.equals(result.plan().name());
        if (own.equals(experiment)) {
            return untitled ? "Scores" : own;
        }
        return untitled ? own : Wording.sentence(experiment) + " " + own;
    }

    /** All that a table must say of itself to be read apart from its experiment. {@code tested} is what {@link #tested} says, or nothing. */
    private static String caption(Sheet sheet, String title, String tested) {
        List<String> columns = Lists.transform(sheet.columns(), Column::name);
        List<Cell.Type> types = Lists.transform(sheet.columns(), Column::type);
        List<String> sentences = Lists.newArrayList(Wording.sentence(title), sheet.subject(), tested, sheet.method());
        if (columns.contains("p") || columns.contains("p-holm")) {
            sentences.add("The test is a paired permutation test.");
        }
        if (types.contains(Cell.Type.INTERVAL)) {
            sentences.add("Brackets hold 95% bootstrap intervals.");
        }
        if (types.contains(Cell.Type.PRINTED)) {
            sentences.add("A column marked paper is as the paper printed it.");
        }
        if (sheet.rows().stream().flatMap(List::stream).anyMatch(Cell::best)) {
            sentences.add("The best system's value is bold.");
        }
        sentences.removeIf(String::isEmpty);
        return String.join(" ", sentences);
    }

    /** The rows, if the experiment is one task and all its systems and splits have the same. A table of slices or projects alone has others. */
    private static String tested(Result result, Display table) {
        List<Place> wholes = Lists.transform(result.classified(), Trial::place);
        if (table.scores(result.scores()).stream().noneMatch(score -> wholes.contains(score.place()))) {
            return "";
        }
        Set<String> each = new HashSet<>(Lists.transform(result.classified(), Latex::tested));
        return result.plan().tasks().size() == 1 && each.size() == 1
                ? each.iterator().next()
                : "";
    }

    private static String tested(Trial<Prediction> trial) {
        Set<Example> rows = new HashSet<>(Lists.transform(trial.observations(), Observation::example));
        boolean ofCommits = rows.iterator().next().ids().size() == 1;
        List<Example> positives = rows.stream().filter(Example::label).toList();
        long distinct = positives.stream().map(Example::twins).distinct().count();
        String what = ofCommits ? "commits" : "pairs";
        return Text.format("Tested on %,d %s, %,d of them positive", rows.size(), what, positives.size())
                + (!ofCommits || distinct == positives.size() ? "." : Text.format(" (%,d distinct).", distinct));
    }

    /** A value keeps its interval and the paper's figure beside it, and a gain its tests. */
    private static List<List<Column>> columnsThatFit(List<Column> columns) {
        int keys = Math.max(0, Iterables.indexOf(Lists.transform(columns, Column::type), Cell.Type::isRightAligned));
        List<Column> part = new ArrayList<>(columns.subList(0, keys));
        List<List<Column>> parts = new ArrayList<>(List.of(part));
        for (int start = keys, end = keys; start < columns.size(); start = end) {
            do {
                end++;
            } while (end < columns.size() && isCompanion(columns.get(end)));
            List<Column> group = columns.subList(start, end);
            if (part.size() > keys && width(part) + width(group) > WIDTH) {
                part = new ArrayList<>(columns.subList(0, keys));
                parts.add(part);
            }
            part.addAll(group);
        }
        return parts;
    }

    private static boolean isCompanion(Column column) {
        return List.of(Cell.Type.INTERVAL, Cell.Type.PRINTED).contains(column.type())
                || List.of("delta", "p", "p-holm").contains(column.name());
    }

    private static String heading(Column column) {
        return switch (column.type()) {
            case INTERVAL -> "95% CI";
            case PRINTED -> "paper";
            default -> Wording.heading(column.name());
        };
    }

    private static double width(List<Column> columns) {
        double width = 0;
        for (Column column : columns) {
            double widest = width(heading(column));
            for (Cell cell : column.cells()) {
                widest = Math.max(widest, width(cell.text()));
            }
            width += GAP + widest;
        }
        return width;
    }

    private static double width(String text) {
        int narrow = CharMatcher.anyOf(".,[] '-fijlt").countIn(text);
        return narrow * NARROW + (LatexText.length(text) - narrow) * LETTER;
    }

    private static String tabular(List<Column> columns, List<List<Cell>> rows) {
        StringBuilder tex = new StringBuilder("\\begin{tabular}{");
        columns.forEach(column -> tex.append(column.type().isRightAligned() ? "r" : "l"));
        tex.append("}\n\\toprule\n" + line(columns, column -> LatexText.of(heading(column))) + "\\midrule\n");
        rows.forEach(row -> tex.append(line(row, Latex::typeset)));
        return tex + "\\bottomrule\n\\end{tabular}";
    }

    private static String typeset(Cell cell) {
        String text = LatexText.of(cell.text());
        String signed = cell.type() == Cell.Type.NAME ? text : text.replace("-", "$-$");
        return cell.best() ? "\\textbf{" + signed + "}" : signed;
    }

    private static <T> String line(List<T> cells, Function<T, String> typeset) {
        return cells.stream().map(typeset).collect(joining(" & ", "", " \\\\\n"));
    }
}
