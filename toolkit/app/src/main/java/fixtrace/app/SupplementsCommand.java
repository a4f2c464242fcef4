package fixtrace.app;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.model.InputException;
import fixtrace.report.Terminal;
import fixtrace.scan.FollowUpSearch;
import fixtrace.scan.Judgement;
import fixtrace.scan.Supplements;
import fixtrace.source.file.CsvFile;
import fixtrace.source.git.GitRepository;
import fixtrace.source.lineage.Lineage;
import fixtrace.source.tracker.IssueSource;
import fixtrace.supbc.decision.FittedFinder;
import fixtrace.supbc.decision.MergedRequests;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tech.tablesaw.api.Table;

@Command(name = "supplements", description = "Find the commits that complete a repository's bug fixes.")
final class SupplementsCommand extends TableCommand {
    @Parameters(paramLabel = "REPO", description = "A path or URL.")
    private String location;

    @Option(
            names = "--rev",
            paramLabel = "RANGE",
            description = "Where the fixes are: a revision, meaning all that it reaches, or OLD..NEW (default: HEAD).")
    private String range = "HEAD";

    @Option(names = "--pairs", paramLabel = "CSV", description = "Judge only these pairs: columns fix and child.")
    private @Nullable Path pairs;

    @Option(
            names = "--fixes",
            paramLabel = "CSV",
            description = "Follow only the commits of the column fix, and give a row for every candidate.")
    private @Nullable Path fixes;

    @Option(
            names = "--finder",
            paramLabel = "NAME",
            description =
                    "A finder from 'list' (default: follow-up), a model file, or paper: sup-2 if there are enough pull requests, else timed-heuristic.")
    private @Nullable String finder;

    @Option(
            names = "--pulls",
            paramLabel = "github:OWNER/NAME",
            description =
                    "Train on GitHub's record of pull requests, squashed ones included. The default finder is then paper.")
    private @Nullable String pulls;

    @Override
    void run(Workers workers) {
        if (pairs != null && fixes != null) {
            throw new InputException("--pairs and --fixes each say what to judge. Give one of them.");
        }
        checkOutput(List.of(), pairs, fixes);
        try (GitRepository repository =
                pulls == null ? GitRepository.open(location) : GitRepository.openWithPullRequests(location)) {
            String name = requireNonNullElse(finder, pulls == null ? FittedFinder.OURS : FittedFinder.PAPER);
            FittedFinder fitted = FittedFinder.named(name, repository, () -> requests(repository, workers), workers);
            Supplements found = find(new FollowUpSearch(repository, fitted, workers));
            err().println("Finder: " + fitted.account() + ".");
            fitted.learnedFrom()
                    .warning("The finder", Lineage.of(repository.name(), repository, Set.of()))
                    .ifPresent(err()::println);
            Supplier<Table> brief =
                    () -> found.table().selectColumns("fix", "child", "score", "supplementary", "evidence");
            write(found::table, () -> pairs == null ? Terminal.chains(found) : Terminal.table(brief.get()));
            List<Judgement> all = found.judgements();
            long accepted = all.stream().filter(Judgement::supplementary).count();
            remark("%,d of %,d pairs are supplementary.", accepted, all.size());
            reportSkipped(repository);
        }
    }

    private Supplements find(FollowUpSearch search) {
        if (pairs != null) {
            return search.ofPairs(pairs);
        }
        if (fixes == null) {
            return search.ofBugFixes(range);
        }
        List<String> ids = CsvFile.read(fixes, "fix").stream()
                .map(line -> line.get("fix", search.repository()::resolve))
                .distinct()
                .toList();
        Supplements found = search.ofFixes(ids, range);
        Set<String> judged = Set.copyOf(Lists.transform(found.judgements(), Judgement::fix));
        for (String id : Iterables.filter(ids, it -> !judged.contains(it))) {
            remark("%.10s has no later commit to judge.", id);
        }
        return found;
    }

    private MergedRequests requests(GitRepository repository, Workers workers) {
        return pulls == null
                ? MergedRequests.inMerges(repository, range)
                : MergedRequests.recorded(repository, range, IssueSource.requests(pulls, workers, err()::println));
    }
}
