package fixtrace.scan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Collections2;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import fixtrace.hermes.FittedDetector;
import fixtrace.history.Backports;
import fixtrace.history.History;
import fixtrace.link.Corpus;
import fixtrace.link.Linkers;
import fixtrace.link.decision.IssueFinder;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.model.Revision;
import fixtrace.scan.Scan.RepositoryScan;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import fixtrace.source.lineage.Lineage;
import fixtrace.store.Stage;
import fixtrace.supbc.decision.FittedFinder;
import fixtrace.text.Message;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Ranks a repository's commits as vulnerability fixes, and explains the best. Start from {@link #standard}; each setting returns a
 * changed copy, as in {@code Scanner.standard().withDetector("mine.json.gz").top(20).scan(pathOrUrl)}.
 */
public record Scanner(
        FittedDetector detector,
        FittedFinder finder,
        FindingFilter filter,
        Optional<IssueFinder> issues,
        Workers workers) {
    /** What is lost if a scan is interrupted: the scores of this many commits, or of a quarter of them all. */
    private static final int SAVED_EVERY = 50_000;

    /**
     * What a scan reads: the non-merge commits of a range that were committed at or after a moment.
     *
     * @param forPage also read the {@link PageDetails}
     */
    public record Scope(String range, Instant since, boolean forPage) {}

    /** With the shipped models, explaining a hundred findings, without issues. */
    public static Scanner standard() {
        FittedDetector shipped = FittedDetector.saved(Optional.empty());
        return new Scanner(
                shipped, FittedFinder.shipped(), FindingFilter.STANDARD, Optional.empty(), Workers.standard());
    }

    /** With the model file that {@code train detector} wrote. */
    public Scanner withDetector(String file) {
        return new Scanner(FittedDetector.saved(Optional.of(Path.of(file))), finder, filter, issues, workers);
    }

    /** With the model file that {@code train finder} wrote. */
    public Scanner withFinder(String file) {
        return new Scanner(detector, FittedFinder.saved(Path.of(file)), filter, issues, workers);
    }

    /** Links each finding to one of these issues, by the default linker. */
    public Scanner withIssues(List<Issue> all) {
        IssueFinder linking = new IssueFinder(new Corpus(all, workers).pool(), Linkers.named("fielded"), true);
        return new Scanner(detector, finder, filter, Optional.of(linking), workers);
    }

    /** Explains at most so many findings of each kind. */
    public Scanner top(int findings) {
        return new Scanner(
                detector, finder, new FindingFilter(findings, filter.kinds(), filter.undisclosed()), issues, workers);
    }

    /** Scans all branches and tags of a path or URL. */
    public Scan scan(String pathOrUrl) {
        try (ScanCache cache = new ScanCache()) {
            RepositoryScan scan = scan(pathOrUrl, new Scope(GitRepository.ALL, Instant.MIN, false), cache);
            scan.summary().remarks().forEach(workers.progress()::warn);
            return new Scan(List.of(scan));
        }
    }

    RepositoryScan scan(String pathOrUrl, Scope scope, ScanCache cache) {
        try (GitRepository repository = GitRepository.open(pathOrUrl)) {
            List<String> ids = repository.commitIds(scope.range(), scope.since());
            History history = detector.asksHistory()
                    ? History.of(repository, GitRepository.ALL, ids) // with whole messages, as in training
                    : History.ofAllBranches(repository, scope.range());
            List<ScoredCommit> scored = bestFirst(repository, history, ids, cache);
            Backports backports = history.backportsAround(
                    scored.stream().collect(toMap(ScoredCommit::commit, ScoredCommit::fileNames)));
            Function<String, List<String>> copies = backports::copies;
            Predicate<String> disclosed = disclosed(scored, history);

            var chosen = filter.choose(scored, copies, disclosed, workers);
            List<Finding> findings = new FindingExplainer(this, repository, history, copies).explain(chosen);

            Lineage lineage = Lineage.of(repository, history);
            List<String> warnings = new ArrayList<>();
            detector.learnedFrom().warning("The detector", lineage).ifPresent(warnings::add);
            finder.learnedFrom().warning("The finder of follow-ups", lineage).ifPresent(warnings::add);
            return new RepositoryScan(
                    ScanSummary.of(repository, Locations.absolute(pathOrUrl), scope, scored, findings, warnings),
                    RankedCommit.all(repository.name(), scored, findings, history, backports, disclosed, workers),
                    scope.forPage()
                            ? Optional.of(PageDetails.of(scored, findings, repository.place(), history, workers))
                            : Optional.empty());
        }
    }

    /** The context of every commit is asked anew, since any new commit or tag may change it. */
    private List<ScoredCommit> bestFirst(GitRepository repository, History history, List<String> ids, ScanCache cache) {
        List<ScoredCommit> first = firstScores(repository, history, ids, cache);
        List<ScoredCommit> scored = workers.map("reading context", first, commit -> {
            Revision revision = history.revision(commit.commit());
            return commit.withScore(detector.score(commit.score(), revision, history));
        });
        return scored.stream()
                .sorted(Comparator.comparingDouble(ScoredCommit::score).reversed())
                .toList();
    }

    /** Reads the commits that the cache lacks. Its key must hold all that a first score depends on, apart from the commit. */
    private List<ScoredCommit> firstScores(
            GitRepository repository, History history, List<String> ids, ScanCache cache) {
        String refs = detector.asksHistoryFirst() ? history.checksum() : "";
        Stage key = Stage.of("scores", 1, repository.gitFolder(), detector.identity(), refs);
        Map<String, ScoredCommit> scores = new LinkedHashMap<>();
        for (ScoredCommit cached : cache.read(key, "", ScoredCommit[].class).orElse(new ScoredCommit[0])) {
            scores.put(cached.commit(), cached);
        }
        List<String> missing = Lists.newArrayList(Iterables.filter(ids, id -> !scores.containsKey(id)));
        for (List<String> some : Lists.partition(missing, Math.max(SAVED_EVERY, ids.size() / 4 + 1))) {
            workers.map("scoring " + repository.name(), some, id -> score(repository, history, id))
                    .forEach(scored -> scores.put(scored.commit(), scored));
            cache.write(key, Collections2.filter(scores.values(), scored -> repository.isWhole(scored.commit())));
        }
        return ids.stream().map(id -> requireNonNull(scores.get(id))).toList();
    }

    private ScoredCommit score(GitRepository repository, History history, String id) {
        Commit commit = repository.commitWithId(id);
        return ScoredCommit.of(commit, detector.firstScore(commit, history), repository.skipped(commit));
    }

    /** Whether a commit's own message tells of a vulnerability, or that of a merge above it. A backport may lie outside the scan. */
    private static Predicate<String> disclosed(List<ScoredCommit> commits, History history) {
        ListMultimap<String, String> disclosingMerges =
                history.mergesThatSay(message -> Message.of(message).discloses());
        Map<String, Boolean> own = commits.stream().collect(toMap(ScoredCommit::commit, ScoredCommit::disclosed));
        return id -> disclosingMerges.containsKey(id)
                || (own.containsKey(id)
                        ? own.get(id)
                        : Message.of(history.changedFiles(id).message()).discloses());
    }

    /** All of it that a scan depends on. Only the shipped finder is known by more than its name. */
    Stage identity() {
        Object linking = issues.<Object>map(IssueFinder::identity).orElse("no issues");
        Stage identity = Stage.of("scanner", 1, detector.identity(), filter, linking);
        return finder.equals(FittedFinder.shipped()) ? identity : identity.forOneRun();
    }
}
