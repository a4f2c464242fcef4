package fixtrace.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Doubles;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import org.apache.commons.csv.CSVFormat;
import tech.tablesaw.api.Table;

/** CSV by RFC 4180, with line feeds. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
public final class Csv {
    private static final CSVFormat FORMAT =
            CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();

    private Csv() {}

    public static void write(Table table, Appendable out) throws IOException {
        FORMAT.printRecord(out, table.columnNames().toArray());
        for (int row = 0; row < table.rowCount(); row++) {
            boolean first = true;
            for (var column : table.columns()) {
                FORMAT.print(column.isMissing(row) ? null : cell(column.get(row)), out, first);
                first = false;
            }
            FORMAT.println(out);
        }
    }

    public static void write(Table table, Path file) {
        AtomicFile.write(file, out -> {
            Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
            write(table, writer);
            writer.flush();
        });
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
