package fixtrace.scan;

import com.google.common.collect.Collections2;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import fixtrace.model.InputException;
import fixtrace.plugin.Redaction;
import fixtrace.scan.Scan.RepositoryScan;
import fixtrace.source.git.Locations;
import fixtrace.store.Stage;
import fixtrace.work.TooLargeException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Scans repositories one after the other, into the cache. One that has not changed since its last scan is not read again. */
public final class Batch implements AutoCloseable {
    /** A finished scan, and the state of the repository that it is of. */
    record Saved(String state, RepositoryScan scan) {}

    private final Scanner scanner;
    private final Scanner.Scope scope;
    private final boolean dropClones;
    private final Stage options;
    private final ScanCache cache = new ScanCache();

    /** With {@code dropClones}, the clone of a URL is deleted once it is scanned. */
    public Batch(Scanner scanner, Scanner.Scope scope, boolean dropClones) {
        this.scanner = scanner;
        this.scope = scope;
        this.dropClones = dropClones;
        this.options = Stage.of("options", 1, scanner.identity(), scope);
    }

    /** Whether other processes will find its scans. They will not if a part may not be cached. */
    public boolean isShared() {
        return options.storable();
    }

    /** With {@code goOn}, a repository that fails is logged and passed over. Read the result before this is closed. */
    public BatchScan scan(List<String> locations, boolean goOn, Consumer<String> log) {
        Map<String, ScanSummary> byIdentity = new LinkedHashMap<>();
        Map<String, String> failures = new LinkedHashMap<>();
        for (String location : locations) {
            try {
                ScanSummary summary = scan(location);
                if (byIdentity.putIfAbsent(summary.identity(), summary) != null) {
                    log.accept(summary.repo() + " is given more than once, and is scanned once.");
                }
            } catch (InputException | UncheckedIOException | TooLargeException e) {
                if (!goOn) {
                    throw e;
                }
                failures.put(Redaction.of(location), Redaction.of(String.valueOf(e.getMessage())));
                log.accept("fixtrace: " + e.getMessage());
            }
        }
        return new BatchScan(toldApart(byIdentity.values()), failures, this::read);
    }

    private ScanSummary scan(String pathOrUrl) {
        try {
            return TooLargeException.guard(Locations.absolute(pathOrUrl), () -> scanUnlessSaved(pathOrUrl));
        } finally {
            if (dropClones) {
                Locations.dropClone(pathOrUrl);
            }
        }
    }

    private ScanSummary scanUnlessSaved(String pathOrUrl) {
        Stage key = key(Locations.absolute(pathOrUrl));
        String state = Locations.stateOf(pathOrUrl);
        Optional<ScanSummary> saved = cache.read(key, "/state", String.class)
                .filter(state::equals)
                .flatMap(same -> cache.read(key, "/scan/summary", ScanSummary.class));
        if (saved.isPresent()) {
            return saved.get();
        }
        RepositoryScan scan = scanner.scan(pathOrUrl, scope, cache);
        cache.write(key, new Saved(state, scan));
        return scan.summary();
    }

    private Stage key(String location) {
        return Stage.of("scan", 1, options, location);
    }

    private RepositoryScan read(ScanSummary summary) {
        Stage key = key(summary.location());
        RepositoryScan scan = cache.read(key, "", Saved.class)
                .orElseThrow(() -> new UncheckedIOException(
                        "Cannot read the saved scan " + cache.file(key) + ". Delete it, and scan again.",
                        new IOException()))
                .scan();
        return new RepositoryScan(
                summary, Lists.transform(scan.commits(), it -> it.at(it.rank(), summary.repo())), scan.details());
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

    @Override
    public void close() {
        cache.close();
    }
}
