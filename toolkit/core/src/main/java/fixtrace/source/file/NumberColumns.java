package fixtrace.source.file;

import static com.google.common.base.CharMatcher.whitespace;

import com.google.common.base.CharMatcher;
import fixtrace.model.InputException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads a table's numbers as spreadsheets write them, with a decimal point or comma. A cell such as 1,234 can be read in both
 * ways, and then the other cells of its column decide.
 */
final class NumberColumns {
    private static final int LONGEST = 400;

    private final List<CsvFile.Line> lines;
    private final char separator;
    private final Map<String, Set<Mark>> marks = new HashMap<>();

    /** A decimal mark. Thousands may be set apart by the other mark, a space or an apostrophe. */
    private record Mark(char decimal, String thousands, Pattern form) {
        static final Mark POINT = of('.', ", \u00a0\u202f'’");
        static final Mark COMMA = of(',', ". \u00a0\u202f'’");

        static Mark of(char decimal, String thousands) {
            String whole = "([1-9]\\d{0,2}([" + thousands + "]\\d{3})+|\\d+)";
            String number = whole + "([" + decimal + "]\\d*)?|[" + decimal + "]\\d+";
            String power = "(\\d+([" + decimal + "]\\d*)?|[" + decimal + "]\\d+)[eE][-+]?\\d{1,3}";
            return new Mark(decimal, thousands, Pattern.compile("[-+−]?(" + number + "|" + power + ")(\\h?%)?"));
        }

        Optional<Double> read(String cell) {
            if (cell.length() > LONGEST || !form.matcher(cell).matches()) {
                return Optional.empty();
            }
            String plain = CharMatcher.anyOf(thousands + "%").or(whitespace()).removeFrom(cell);
            BigDecimal number = new BigDecimal(plain.replace(decimal, '.').replace('−', '-'));
            return Optional.of(number.movePointLeft(cell.endsWith("%") ? 2 : 0).doubleValue())
                    .filter(Double::isFinite);
        }
    }

    /** @param lines may still be filled, until the first number is read */
    NumberColumns(List<CsvFile.Line> lines, char separator) {
        this.lines = lines;
        this.separator = separator;
    }

    double read(String column, String cell) {
        Optional<Double> byPoint = Mark.POINT.read(cell);
        Optional<Double> byComma = Mark.COMMA.read(cell);
        if (byPoint.isEmpty() && byComma.isEmpty()) {
            throw new InputException("expected a number such as 0.5 or 0,5, but found '" + cell + "'");
        }
        if (byPoint.isEmpty() || byComma.isEmpty() || byPoint.equals(byComma)) {
            return byPoint.orElseGet(byComma::get);
        }
        Set<Mark> shown = marks.computeIfAbsent(column, this::marksShownBy);
        if (shown.size() == 1) {
            return shown.contains(Mark.POINT) ? byPoint.get() : byComma.get();
        }
        // Semicolons are how spreadsheets with a decimal comma save. Elsewhere a point is what programs write.
        if (shown.isEmpty() && separator != ';' && cell.contains(".")) {
            return byPoint.get();
        }
        throw new InputException(
                "'" + cell + "' may have a decimal mark or a separator of thousands, and the column's other"
                        + " cells do not settle which. Save the numbers with one decimal mark, and with two or four decimals.");
    }

    /** The marks of the cells that can be read in one way only. */
    private Set<Mark> marksShownBy(String column) {
        Set<Mark> shown = new HashSet<>();
        for (CsvFile.Line line : lines) {
            boolean point = Mark.POINT.read(line.optional(column)).isPresent();
            if (point != Mark.COMMA.read(line.optional(column)).isPresent()) {
                shown.add(point ? Mark.POINT : Mark.COMMA);
            }
        }
        return shown;
    }
}
