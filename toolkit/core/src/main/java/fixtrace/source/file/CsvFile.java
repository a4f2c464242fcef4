package fixtrace.source.file;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.io.Resource;
import fixtrace.io.Text;
import fixtrace.io.TextFile;
import fixtrace.model.InputException;
import fixtrace.plugin.Value;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Reads tables as people save them. Every cell stays text, so that an id like 0012345 or 12e3456 survives. */
public final class CsvFile {
    private static final int MAX_HEADER = 1 << 18;
    private static final int MOST_TITLE_LINES = 20;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int MAX_ROWS = 500_000;

    private CsvFile() {}

    /** A row. Column names are in lower case. */
    public record Line(List<String> header, List<String> cells, Value place, NumberColumns numbers) {
        /** The cell at a position; empty if the row ends before it. */
        public String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }

        /** The cell of a column that may be absent or empty. */
        public String optional(String column) {
            return all(column).stream().findFirst().orElse("");
        }

        /** The filled cells of a column whose name is repeated. */
        public List<String> all(String column) {
            return IntStream.range(0, Math.min(header.size(), cells.size()))
                    .filter(i -> header.get(i).equals(column) && !cells.get(i).isEmpty())
                    .mapToObj(cells::get)
                    .toList();
        }

        public String get(String column) {
            if (all(column).size() != 1) {
                throw place.error(
                        all(column).isEmpty()
                                ? "the cell '" + column + "' is empty. Fill it, or remove the row."
                                : "there are several columns '" + column + "'. Keep one.");
            }
            return optional(column);
        }

        /** The cell, converted. If that fails for bad input, the error names this row. */
        public <T> T get(String column, Function<String, T> convert) {
            String text = get(column);
            try {
                return convert.apply(text);
            } catch (InputException e) {
                throw place.error("column '" + column + "': " + e.getMessage());
            }
        }

        /** With a decimal point or comma, and perhaps with thousands set apart or as a percentage. */
        public double number(String column) {
            return get(column, text -> numbers.read(column, text));
        }

        /** A spreadsheet may have given 1 and 0 decimals. */
        public boolean flag(String column) {
            UnaryOperator<String> whole = text -> text.replaceFirst("^([01])[.,]0{1,2}$", "$1");
            return get(column, whole.andThen(Value::of).andThen(Value::isYes));
        }
    }

    /** Where the header is, after how many lines, and what separates its cells. */
    private record Layout(int linesAbove, char separator) {}

    /**
     * The rows of a file that must have the given columns, separated by commas, semicolons, tabs or bars. A column written
     * {@code a|b} may have either name, and is read as the first. What stands above the header, such as a title, is passed over.
     */
    public static List<Line> read(Path file, String... required) {
        List<List<String>> columns = Lists.transform(List.of(required), Splitter.on('|')::splitToList);
        return TextFile.read(file, reader -> read(reader, file, columns));
    }

    /** The rows of a table that ships in the toolkit, beside a class. */
    public static List<Line> read(Class<?> neighbour, String name) {
        BufferedReader reader = new BufferedReader(new StringReader(Resource.text(neighbour, name)));
        return Uncheck.get(() -> read(reader, Path.of(name), List.of()));
    }

    private static List<Line> read(BufferedReader reader, Path file, List<List<String>> columns) throws IOException {
        Layout layout = layout(reader, columns, file);
        for (int line = 0; line < layout.linesAbove(); line++) {
            reader.readLine();
        }
        var format = CSVFormat.DEFAULT.builder().setDelimiter(layout.separator());
        CSVParser parser = format.setIgnoreSurroundingSpaces(true).get().parse(reader);
        List<String> header = header(parser.iterator().next(), columns);
        List<Line> lines = new ArrayList<>();
        NumberColumns numbers = new NumberColumns(lines, layout.separator());
        for (CSVRecord record : parser) {
            Value place = new Value("", file, layout.linesAbove() + (int) parser.getCurrentLineNumber());
            List<String> cells =
                    record.stream().map(CharMatcher.whitespace()::trimFrom).toList();
            if (lines.size() == MAX_ROWS) {
                throw place.error("the file has more than " + MAX_ROWS + " rows, the limit for a table. Split it.");
            }
            if (!cells.stream().skip(header.size()).allMatch(String::isEmpty)) {
                throw place.error(
                        "the row has more cells than the header has columns. Put quotes around cells that contain the separator, such as numbers with a decimal comma.");
            }
            if (!cells.stream().allMatch(String::isEmpty)) {
                lines.add(new Line(header, cells, place, numbers));
            }
        }
        if (lines.isEmpty()) {
            throw new InputException(file + " has no rows below its header. Add some, or leave the file out.");
        }
        return lines;
    }

    /** The header is the first line that has all the columns under some separator. The reader is left where it was. */
    private static Layout layout(BufferedReader reader, List<List<String>> columns, Path file) throws IOException {
        reader.mark(MAX_HEADER);
        char[] start = new char[MAX_HEADER];
        String text = new String(start, 0, IOUtils.read(reader, start));
        List<String> top = text.lines().limit(MOST_TITLE_LINES + 1).toList();
        reader.reset();
        List<String> wanted = Lists.transform(columns, same -> same.get(0));
        for (int line = 0; line < top.size(); line++) {
            for (char separator : SEPARATORS) {
                String unquoted = top.get(line).replace("\"", "");
                if (header(Splitter.on(separator).split(unquoted), columns).containsAll(wanted)) {
                    return new Layout(line, separator);
                }
            }
        }
        String first = Text.shortened(top.isEmpty() ? "" : top.get(0), 200);
        throw new InputException(
                file + ":1: no row at the top names the columns " + String.join(", ", wanted) + ". The first is '"
                        + first + "'. Correct the names, and separate them by commas, semicolons or tabs.");
    }

    private static List<String> header(Iterable<String> cells, List<List<String>> columns) {
        List<String> names = new ArrayList<>();
        cells.forEach(cell -> names.add(CharMatcher.whitespace().trimFrom(cell).toLowerCase(Locale.ROOT)));
        for (List<String> same : columns) {
            List<String> spellings = Lists.transform(same, CsvFile::asWords);
            int first = Iterables.indexOf(names, name -> spellings.contains(asWords(name)));
            if (first >= 0 && !names.contains(same.get(0))) {
                names.set(first, same.get(0));
            }
        }
        return names;
    }

    private static String asWords(String name) {
        return name.replace('_', ' ').replace('-', ' ');
    }
}
