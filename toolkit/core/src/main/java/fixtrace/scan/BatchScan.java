package fixtrace.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.google.code.externalsorting.ExternalSort;
import com.google.common.collect.Iterables;
import fixtrace.io.Json;
import fixtrace.io.Scratch;
import fixtrace.io.Text;
import fixtrace.model.InputException;
import fixtrace.scan.Scan.RepositoryScan;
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
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What a {@link Batch} did. The commits stay on disk.
 *
 * @param failures why each of the other repositories failed
 * @param saved reads a repository's scan
 */
public record BatchScan(
        List<ScanSummary> summaries, Map<String, String> failures, Function<ScanSummary, RepositoryScan> saved) {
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
        return new Scan(summaries.stream().map(saved).toList());
    }

    /** Passes the findings, or all commits, in the order to read them in. Only one repository is in memory at a time. */
    public void forEach(boolean findingsOnly, Consumer<RankedCommit> action) {
        Predicate<RankedCommit> wanted =
                commit -> !findingsOnly || commit.finding().isPresent();
        if (summaries.size() == 1) {
            saved.apply(summaries.get(0)).commits().stream().filter(wanted).forEach(action);
            return;
        }
        try (Scratch scratch = new Scratch();
                BufferedReader lines = Files.newBufferedReader(sorted(wanted, scratch.folder()))) {
            int rank = 0;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                RankedCommit commit = Json.MAPPER.readValue(line.substring(line.indexOf('{')), RankedCommit.class);
                action.accept(commit.at(++rank, commit.repo()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "Cannot sort the commits in the temporary folder (" + e + "). Check its free space.", e);
        }
    }

    /** A file with a line for each commit: its tier and score, its repository, its rank there, and the commit as JSON. */
    private Path sorted(Predicate<RankedCommit> wanted, Path folder) throws IOException {
        Path all = folder.resolve("all");
        ObjectWriter json = Json.MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII);
        try (Writer out = Files.newBufferedWriter(all)) {
            for (int repo = 0; repo < summaries.size(); repo++) {
                for (RankedCommit it :
                        Iterables.filter(saved.apply(summaries.get(repo)).commits(), wanted::test)) {
                    out.write(Text.format(
                            "%d%016x %09d %09d ",
                            it.tier(), ordered(-it.scored().score()), repo, it.rank()));
                    out.write(json.writeValueAsString(it) + "\n");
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
