package fixtrace.scan;

import com.google.common.base.Suppliers;
import fixtrace.advisory.NamedFixes;
import fixtrace.advisory.OsvRecord;
import fixtrace.advisory.OsvService;
import fixtrace.model.InputException;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Skip;
import fixtrace.source.lineage.Lineage;
import fixtrace.store.Stage;
import fixtrace.supbc.decision.FittedFinder;
import fixtrace.trace.FittedTracer;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Finds the fixes of advisories in a repository. Start from {@link #standard}; each setting returns a changed copy, as in
 * {@code Tracer.standard().top(3).trace("CVE-2023-38545.json", pathOrUrl)}.
 *
 * @param top how many commits to give for each advisory
 * @param range those that may be answers
 * @param forPage also read the diffs
 */
public record Tracer(FittedTracer model, int top, String range, boolean forPage, Workers workers) {
    public static final int TOP = 10;

    public Tracer {
        if (top < 1) {
            throw new InputException("top must be at least 1, not " + top + ".");
        }
    }

    /** With the shipped model, giving ten commits of all branches and tags. */
    public static Tracer standard() {
        return new Tracer(FittedTracer.saved(Optional.empty()), TOP, GitRepository.ALL, false, Workers.standard());
    }

    /** With the model file that {@code train tracer} wrote. */
    public Tracer withModel(String file) {
        return new Tracer(FittedTracer.saved(Optional.of(Path.of(file))), top, range, forPage, workers);
    }

    public Tracer top(int commits) {
        return new Tracer(model, commits, range, forPage, workers);
    }

    /** Traces a file, folder or zip of records, a text file, or an id, in the repository at a path or URL. */
    public Trace trace(String advisories, String pathOrUrl) {
        Consumer<String> warn = workers.progress()::warn;
        List<String> leftOut = new ArrayList<>();
        List<OsvRecord> records = OsvRecord.read(List.of(advisories), OsvService.standard(warn), leftOut::add);
        if (records.isEmpty()) {
            throw new InputException("There is no advisory to trace. " + String.join(" ", leftOut));
        }
        leftOut.forEach(warn);
        return trace(records, pathOrUrl);
    }

    /** Traces an advisory that is given as its text. */
    public Trace traceText(String text, String pathOrUrl) {
        return trace(List.of(OsvRecord.ofText("advisory", text)), pathOrUrl);
    }

    private Trace trace(List<OsvRecord> records, String pathOrUrl) {
        try (ScanCache cache = new ScanCache()) {
            Trace trace = trace(records, pathOrUrl, cache);
            trace.remarks().forEach(workers.progress()::warn);
            return trace;
        }
    }

    /** The repository is read once for all records. */
    Trace trace(List<OsvRecord> records, String pathOrUrl, ScanCache cache) {
        try (GitRepository repository = GitRepository.open(pathOrUrl)) {
            List<String> linked = new ArrayList<>();
            records.forEach(record ->
                    linked.addAll(NamedFixes.idsIn(repository, record.links().fixMentions())));
            Supplier<IndexedRepository> reading =
                    Suppliers.memoize(() -> new IndexedRepository(repository, range, linked, cache, workers));
            workers.together(reading, FittedFinder::shipped);
            IndexedRepository indexed = reading.get();
            // A few advisories share the threads, and many get one each.
            Workers each = new Workers(Math.max(1, workers.threads() / records.size()), Progress.SILENT);
            List<Ranking> rankings = workers.map(
                    "tracing in " + repository.name(), records, record -> new Ranking(record, indexed, this, each));
            List<String> fixes = rankings.stream()
                    .flatMap(ranking -> ranking.fix().stream())
                    .distinct()
                    .toList();
            Aftermath aftermath = new FollowUpSearch(repository, FittedFinder.shipped(), workers)
                    .after(fixes, indexed.history, indexed::copies);
            List<TracedAdvisory> traced =
                    workers.map("explaining", rankings, new TraceExplainer(indexed, aftermath, forPage)::explain);
            return new Trace(traced, remarks(indexed));
        }
    }

    private List<String> remarks(IndexedRepository indexed) {
        GitRepository repository = indexed.repository;
        List<String> remarks = new ArrayList<>();
        if (repository.isShallow()) {
            remarks.add(repository.name()
                    + " is a shallow clone, and may lack the fix. Complete it with 'git fetch --unshallow'.");
        }
        if (repository.skipped().contains(Skip.MISSING)) {
            remarks.add(
                    "The clone of " + repository.name()
                            + " lacks files that some candidates change, so their lines were not read. Clone again without --filter.");
        }
        repository.unfollowedReplacements().ifPresent(remarks::add);
        model.learnedFrom()
                .warning("The tracer", Lineage.of(repository, indexed.history))
                .ifPresent(remarks::add);
        return remarks;
    }

    /** All of it that a trace depends on. */
    Stage identity() {
        return Stage.of("tracer", 1, model.identity(), top, range, forPage);
    }
}
