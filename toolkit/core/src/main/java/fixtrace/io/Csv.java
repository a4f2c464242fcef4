package fixtrace.io;

import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import tech.tablesaw.api.Table;

/** CSV by RFC 4180, with line feeds. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
public final class Csv {
    private static final CSVFormat FORMAT =
            CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();

    private Csv() {}

    public static void write(Table table, Appendable out) throws IOException {
        writeRow(table.columnNames(), out);
        for (int i = 0; i < table.rowCount(); i++) {
            int row = i;
            writeRow(Lists.transform(table.columns(), column -> column.isMissing(row) ? "" : column.get(row)), out);
        }
    }

    public static void writeRow(List<?> cells, Appendable out) throws IOException {
        Stream<?> printed = cells.stream().map(value -> value.equals("") ? null : cell(value));
        FORMAT.printRecord(out, printed.toArray());
    }

    public static void write(Table table, Path file) {
        AtomicFile.writeText(file, out -> write(table, out));
    }

    private static String cell(Object value) {
        if (value instanceof Double number && Double.isFinite(number)) {
            return new BigDecimal(number, new MathContext(9))
                    .stripTrailingZeros()
                    .toPlainString();
        }
        String text = value.toString();
        boolean formula = value instanceof String && "=+-@".indexOf((text.strip() + " ").charAt(0)) >= 0;
        return formula && Doubles.tryParse(text) == null ? "'" + text : text;
    }
}
