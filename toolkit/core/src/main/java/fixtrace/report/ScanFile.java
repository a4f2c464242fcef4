package fixtrace.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import fixtrace.io.AtomicFile;
import fixtrace.io.Columns;
import fixtrace.io.Csv;
import fixtrace.io.Json;
import fixtrace.scan.BatchScan;
import fixtrace.scan.FindingFilter;
import fixtrace.scan.RankedCommit;
import fixtrace.scan.Scan;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.Uncheck;

/** Writes a batch of scans in the format that the file's extension names. */
public final class ScanFile {
    private ScanFile() {}

    public static void write(BatchScan scanned, FindingFilter filter, Path file) {
        switch (TableFile.extension(file)) {
            case "html" -> AtomicFile.write(file, out -> ScanPage.write(scanned, filter, out));
            case "csv", "jsonl" ->
                AtomicFile.write(
                        file, out -> stream(scanned, TableFile.extension(file).equals("csv"), out));
            default -> TableFile.write(scanned.whole().table(), file);
        }
    }

    private static void stream(BatchScan scanned, boolean csv, OutputStream bytes) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
        Columns<RankedCommit> columns = Scan.columns(List.of());
        if (csv) {
            Csv.writeRow(columns.names(), out);
        }
        scanned.forEach(
                false,
                commit -> Uncheck.run(() -> {
                    if (csv) {
                        Csv.writeRow(columns.cells(commit), out);
                    } else {
                        out.write(Json.MAPPER.writeValueAsString(TableFile.row(columns.names(), columns.cells(commit)))
                                + "\n");
                    }
                }));
        out.flush();
    }
}
