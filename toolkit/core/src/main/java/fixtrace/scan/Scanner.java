package fixtrace.scan;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import fixtrace.hermes.FittedDetector;
import fixtrace.history.Backports;
import fixtrace.history.Containment;
import fixtrace.history.History;
import fixtrace.io.Text;
import fixtrace.link.Corpus;
import fixtrace.link.Linkers;
import fixtrace.link.decision.IssueFinder;
import fixtrace.model.Issue;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import fixtrace.source.lineage.Lineage;
import fixtrace.store.CacheFolder;
import fixtrace.store.Store;
import fixtrace.supbc.decision.FittedFinder;
import fixtrace.text.Message;
import fixtrace.work.Ahead;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Ranks a repository's commits as vulnerability fixes, and explains the best.
 *
 *
 * @param detector like the finder, it may still be loading
 * @param describing also make each repository's {@link PageDetails}, which a page needs
 * @param cache where scores are kept for the next scan
 * @param issues finds the findings' issues, if there are any to look in
 */
public record Scanner(
        Supplier<FittedDetector> detector,
        Supplier<FittedFinder> finder,
        FindingFilter selection,
        Optional<IssueFinder> issues,
        boolean describing,
        Path cache,
        Workers workers) {

    /** With the shipped model, explaining a hundred findings, without issues. */
    public static Scanner standard() {
        Supplier<FittedDetector> shipped = Ahead.of(() -> FittedDetector.saved(Optional.empty()));
        return new Scanner(
                shipped,
                Ahead.of(() -> FittedFinder.saved(Optional.empty())),
                FindingFilter.STANDARD,
                Optional.empty(),
                true,
                CacheFolder.fromEnvironment(),
                Workers.standard());
    }

    public Scanner withIssues(List<Issue> all) {
        IssueFinder linking = new IssueFinder(new Corpus(all, workers).pool(), Linkers.named("fielded"), true);
        return new Scanner(detector, finder, selection, Optional.of(linking), describing, cache, workers);
    }

    /** Scans all branches and tags of a path or URL. */
    public Scan scan(String pathOrUrl) {
        try (GitRepository repository = GitRepository.open(pathOrUrl)) {
            Scan.Repository part = scan(repository, Locations.absolute(pathOrUrl), GitRepository.ALL, Instant.MIN);
            part.warnings().forEach(workers.progress()::warn);
            return new Scan(List.of(part));
        }
    }

    /** Scans the non-merge commits of a range that were committed at or after a moment. */
    public Scan.Repository scan(GitRepository repository, String location, String range, Instant since) {
        try (Ahead<History> walked = Ahead.of(() -> History.ofAllBranches(repository, range))) {
            return scan(repository, location, range, since, walked);
        }
    }

    private Scan.Repository scan(
            GitRepository repository, String location, String range, Instant since, Supplier<History> walked) {
        Store store = new Store(null, cache);
        List<ScoredCommit> ranked =
                CommitScorer.of(repository, repository.commitIds(range, since), detector.get(), store, workers).stream()
                        .sorted(Comparator.comparingDouble(ScoredCommit::score).reversed())
                        .toList();
        History everything = walked.get();
        Containment releases = everything.releases();
        Map<String, Integer> fileNames = ranked.stream().collect(toMap(ScoredCommit::commit, ScoredCommit::fileNames));
        Backports backports = everything.backportsAround(fileNames);
        Predicate<String> disclosed = disclosed(ranked, everything, repository);
        List<Copies> changes = new FindingChooser(selection, everything, backports, disclosed, workers).in(ranked);
        List<Finding> findings =
                new FindingExplainer(this, repository, everything, backports, releases).explain(changes);
        List<Scan.Row> rows = rows(ranked, findings, releases, disclosed);
        Set<String> named = new LinkedHashSet<>(Lists.transform(ranked, ScoredCommit::commit));
        findings.forEach(finding -> named.addAll(finding.named()));
        Optional<PageDetails> dossier = describing
                ? Optional.of(PageDetails.of(named, repository, everything, releases, workers))
                : Optional.empty();
        String extent = extent(repository, range)
                + (since.equals(Instant.MIN) ? "" : " since " + LocalDate.ofInstant(since, ZoneOffset.UTC));
        Lineage own = Lineage.of(repository, everything);
        List<String> warnings = Stream.concat(
                        detector.get().learnedFrom().warning("The detector", own).stream(),
                        finder.get().learnedFrom().warning("The finder of follow-ups", own).stream())
                .toList();
        return new Scan.Repository(repository.name(), repository.place(), location, extent, warnings, rows, dossier);
    }

    /** Whether a commit's own message tells of a vulnerability, or that of a merge above it. A backport may lie outside the scan. */
    private static Predicate<String> disclosed(
            List<ScoredCommit> commits, History everything, GitRepository repository) {
        ListMultimap<String, String> disclosing =
                everything.mergesThatSay(message -> Message.of(message).discloses());
        Map<String, Boolean> own = commits.stream().collect(toMap(ScoredCommit::commit, ScoredCommit::disclosed));
        return id -> disclosing.containsKey(id)
                || (own.containsKey(id)
                        ? own.get(id)
                        : Message.of(repository.changedFiles(id).message()).discloses());
    }

    private static List<Scan.Row> rows(
            List<ScoredCommit> ranked, List<Finding> findings, Containment releases, Predicate<String> disclosed) {
        Map<String, Finding> findingOf = new HashMap<>();
        findings.forEach(finding -> findingOf.put(finding.scored().commit(), finding));
        findings.forEach(finding -> finding.backports().forEach(backport -> findingOf.putIfAbsent(backport, finding)));

        List<Scan.Row> rows = new ArrayList<>();
        for (ScoredCommit commit : ranked) {
            Optional<Finding> finding = Optional.ofNullable(findingOf.get(commit.commit()));
            List<String> copies = finding.map(Finding::copies).orElse(List.of(commit.commit()));
            Optional<Finding> own = finding.filter(found -> found.scored().equals(commit));
            boolean told = copies.stream().anyMatch(disclosed);
            List<String> others =
                    copies.stream().filter(id -> !id.equals(commit.commit())).toList();
            boolean folded = finding.isPresent() && own.isEmpty();
            rows.add(new Scan.Row(commit, releases.first(copies), told, others, folded, own));
        }
        rows.sort(Scan.Row.READING_ORDER);
        return rows;
    }

    private static String extent(GitRepository repository, String range) {
        int branches = repository.branches().size();
        String all = Text.format(
                "all branches (%,d) and tags (%,d)", branches, repository.tags().size());
        return range.equals(GitRepository.ALL) ? all : range;
    }
}
