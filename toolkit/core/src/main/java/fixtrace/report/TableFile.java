package fixtrace.report;

import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import fixtrace.experiment.Sheet;
import fixtrace.io.AtomicFile;
import fixtrace.io.Columns;
import fixtrace.io.Csv;
import fixtrace.io.Json;
import fixtrace.scan.BatchScan;
import fixtrace.scan.FindingFilter;
import fixtrace.scan.RankedCommit;
import fixtrace.scan.Scan;
import fixtrace.source.file.JsonLines;
import fixtrace.store.OutputFile;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/** Writes a table or a batch of scans in the format that the file's extension names. */
public final class TableFile {
    private static final List<String> EXTENSIONS = List.of("csv", "jsonl", "md", "tex");

    private TableFile() {}

    /** Refuses now, rather than after the work, a file that could not be written. */
    public static void check(Path file, List<String> otherExtensions) {
        OutputFile.check(
                file,
                Stream.concat(EXTENSIONS.stream(), otherExtensions.stream()).toArray(String[]::new));
    }

    public static String extension(Path file) {
        return MoreFiles.getFileExtension(file).toLowerCase(Locale.ROOT);
    }

    public static void write(Table table, Path file) {
        check(file, List.of());
        switch (extension(file)) {
            case "csv" -> Csv.write(table, file);
            case "md" -> AtomicFile.write(file, Templates.MARKDOWN.fill("table", Sheet.of(table)));
            case "tex" -> AtomicFile.write(file, Latex.table(table));
            default ->
                JsonLines.write(
                        file, IntStream.range(0, table.rowCount()).mapToObj(i -> row(table, i))::forEachOrdered);
        }
    }

    /** CSV and JSON Lines are written row by row, so the batch need not fit in memory. */
    public static void write(BatchScan scanned, FindingFilter filter, Path file) {
        Columns<RankedCommit> columns = Scan.columns(List.of());
        switch (extension(file)) {
            case "html" -> AtomicFile.write(file, ScanPage.of(scanned, filter));
            case "csv" ->
                AtomicFile.writeText(file, out -> {
                    Csv.writeRow(columns.names(), out);
                    scanned.forEach(false, commit -> Uncheck.accept(Csv::writeRow, columns.cells(commit), out));
                });
            case "jsonl" ->
                AtomicFile.writeText(
                        file,
                        out -> scanned.forEach(false, commit -> {
                            var row = row(columns.names(), columns.cells(commit));
                            Uncheck.run(() -> out.write(Json.MAPPER.writeValueAsString(row) + "\n"));
                        }));
            default -> write(scanned.whole().table(), file);
        }
    }

    private static Map<String, @Nullable Object> row(Table table, int i) {
        List<?> cells = Lists.transform(table.columns(), column -> column.isMissing(i) ? "" : column.get(i));
        return row(table.columnNames(), cells);
    }

    /** An empty cell is null. */
    private static Map<String, @Nullable Object> row(List<String> names, List<?> cells) {
        Map<String, @Nullable Object> row = new LinkedHashMap<>();
        for (int i = 0; i < cells.size(); i++) {
            Object cell = cells.get(i);
            row.put(names.get(i), cell.equals("") ? null : cell);
        }
        return row;
    }
}
