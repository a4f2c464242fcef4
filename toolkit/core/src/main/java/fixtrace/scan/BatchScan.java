package fixtrace.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.google.code.externalsorting.ExternalSort;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import fixtrace.io.Json;
import fixtrace.io.Scratch;
import fixtrace.io.Text;
import fixtrace.model.InputException;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * What a {@link Batch} did. The rows stay on disk.
 *
 * @param failures why each of the other repositories failed
 */
public record BatchScan(List<ScanSummary> summaries, Map<String, String> failures, ScanCache saved) {
    private static final int MOST_IN_MEMORY = 500_000;
    private static final long SORTED_AT_ONCE = 64L << 20;
    private static final int MOST_OPEN_FILES = 900;

    /** All of it in memory, for a page or a typeset table. */
    public Scan whole() {
        long commits = summaries.stream().mapToLong(ScanSummary::commits).sum();
        if (commits > MOST_IN_MEMORY) {
            throw new InputException(Text.format(
                    "A page or a typeset table takes at most %,d commits, not %,d. The scans are saved: write them as .csv or .jsonl, or give fewer repositories.",
                    MOST_IN_MEMORY, commits));
        }
        return new Scan(summaries.stream().map(saved::part).toList());
    }

    /** Passes the findings, or all commits, in the order to read them in. Only one repository is in memory at a time. */
    public void forEach(boolean findingsOnly, Consumer<Scan.Entry> action) {
        Predicate<Scan.Row> wanted = row -> !findingsOnly || row.finding().isPresent();
        if (summaries.size() == 1) {
            new Scan(List.of(saved.part(summaries.get(0))))
                    .entries().stream()
                            .filter(entry -> wanted.test(entry.row()))
                            .forEach(action);
            return;
        }
        try (Scratch scratch = new Scratch();
                BufferedReader lines = Files.newBufferedReader(sorted(wanted, scratch.folder()))) {
            int rank = 0;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                List<String> fields = Splitter.on(' ').limit(4).splitToList(line);
                String repo = summaries.get(Integer.parseInt(fields.get(1))).repo();
                action.accept(new Scan.Entry(++rank, repo, Json.MAPPER.readValue(fields.get(3), Scan.Row.class)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "Cannot sort the commits in the temporary folder (" + e + "). Check its free space.", e);
        }
    }

    /** A file with a line for each row: its place in the order, its repository, its position there, and the row as JSON. */
    private Path sorted(Predicate<Scan.Row> wanted, Path folder) throws IOException {
        Path all = folder.resolve("all");
        try (Writer out = Files.newBufferedWriter(all)) {
            for (int repo = 0; repo < summaries.size(); repo++) {
                int position = 0;
                for (Scan.Row row :
                        Iterables.filter(saved.part(summaries.get(repo)).rows(), wanted::test)) {
                    out.write(Text.format(
                            "%d%016x %09d %09d %s\n",
                            row.tier(),
                            ordered(-row.scored().score()),
                            repo,
                            position++,
                            Json.MAPPER
                                    .writer()
                                    .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                                    .writeValueAsString(row)));
                }
            }
        }
        Path sorted = folder.resolve("sorted");
        List<File> runs = ExternalSort.sortInBatch(
                Files.newBufferedReader(all),
                Files.size(all),
                Comparator.naturalOrder(),
                MOST_OPEN_FILES,
                SORTED_AT_ONCE,
                UTF_8,
                folder.toFile(),
                false,
                0,
                false,
                false);
        ExternalSort.mergeSortedFiles(runs, sorted.toFile(), Comparator.naturalOrder(), UTF_8);
        return sorted;
    }

    /** Bits that, read without a sign, are in the order of the numbers. */
    private static long ordered(double number) {
        long bits = Double.doubleToLongBits(number);
        return bits < 0 ? ~bits : bits | Long.MIN_VALUE;
    }
}
