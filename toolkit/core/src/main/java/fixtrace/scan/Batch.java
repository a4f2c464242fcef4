package fixtrace.scan;

import com.google.common.collect.Collections2;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import fixtrace.model.InputException;
import fixtrace.plugin.Redaction;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import fixtrace.work.TooLargeException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Scans repositories one after the other, and goes on past those that fail. One that has not changed since its last scan is not
 * read again.
 *
 * @param dropClones delete the clone of a URL once it is scanned
 */
public record Batch(Scanner scanner, String range, Instant since, boolean dropClones, ScanCache saved) {
    /** The repositories that failed are given with their reasons. If only one was asked for, its failure is thrown. */
    public BatchScan scan(List<String> locations, Consumer<String> log) {
        Map<String, ScanSummary> byIdentity = new LinkedHashMap<>();
        Map<String, String> failures = new LinkedHashMap<>();
        for (String location : locations) {
            try {
                ScanSummary summary = scan(location);
                if (byIdentity.putIfAbsent(summary.identity(), summary) != null) {
                    log.accept(summary.repo() + " is given more than once, and is scanned once.");
                }
            } catch (InputException | UncheckedIOException | TooLargeException e) {
                if (locations.size() == 1) {
                    throw e;
                }
                failures.put(Redaction.of(location), Redaction.of(String.valueOf(e.getMessage())));
                log.accept("fixtrace: " + e.getMessage());
            }
        }
        return new BatchScan(toldApart(byIdentity.values()), failures, saved);
    }

    /** Scans a repository into the saved scans, unless it is there. */
    public ScanSummary scan(String given) {
        String location = Locations.absolute(given);
        saved.forgetLatest();
        String state = TooLargeException.guard(location, () -> Locations.stateOf(given));
        try {
            return saved.summary(location, state)
                    .orElseGet(() -> TooLargeException.guard(location, () -> read(given, location, state)));
        } finally {
            if (dropClones) {
                Locations.dropClone(given);
            }
        }
    }

    private ScanSummary read(String given, String location, String state) {
        try (GitRepository repository = GitRepository.open(given)) {
            Scan.Repository part = scanner.scan(repository, location, range, since);
            ScanSummary summary = ScanSummary.of(part, state, repository);
            saved.save(summary, part);
            return summary;
        }
    }

    /** Repositories that have the same name are called by their places instead, and numbered if those are the same too. */
    private static List<ScanSummary> toldApart(Collection<ScanSummary> all) {
        Multiset<String> names = HashMultiset.create(Collections2.transform(all, ScanSummary::repo));
        Multiset<String> given = HashMultiset.create();
        List<ScanSummary> named = new ArrayList<>();
        for (ScanSummary summary : all) {
            String name = names.count(summary.repo()) > 1 ? Redaction.of(summary.place()) : summary.repo();
            int earlier = given.add(name, 1);
            named.add(summary.named(earlier == 0 ? name : name + " (" + (earlier + 1) + ")"));
        }
        return named;
    }
}
