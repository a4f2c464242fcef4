package fixtrace.app;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import fixtrace.hermes.FittedDetector;
import fixtrace.io.TextFile;
import fixtrace.link.decision.IssueFinder;
import fixtrace.model.InputException;
import fixtrace.plugin.Value;
import fixtrace.report.FindingsText;
import fixtrace.report.TableFile;
import fixtrace.scan.Batch;
import fixtrace.scan.BatchScan;
import fixtrace.scan.FindingFilter;
import fixtrace.scan.Scanner;
import fixtrace.scan.Scanner.Scope;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import fixtrace.store.OutputFile;
import fixtrace.supbc.decision.FittedFinder;
import fixtrace.text.ChangeKind;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "scan", description = "Rank commits as vulnerability fixes, and explain the best.")
final class ScanCommand extends TableCommand {
    private static final int SHOWN = 10;

    @Parameters(paramLabel = "REPO", description = "Paths or URLs.")
    private List<String> locations = List.of();

    @Option(names = "--list", paramLabel = "FILE", description = "A file with a path or URL on each line.")
    private @Nullable Path list;

    @Option(
            names = "--rev",
            paramLabel = "RANGE",
            description = "A revision, meaning all that it reaches, or OLD..NEW (default: all branches and tags).")
    private String range = GitRepository.ALL;

    @Option(names = "--since", paramLabel = "DATE", description = "Only commits from this day on, as 2024-01-31 (UTC).")
    private @Nullable LocalDate since;

    @Option(
            names = "--top",
            paramLabel = "N",
            description = "Findings of a kind to explain in each repository (default: 100).")
    private int top = FindingFilter.STANDARD.top();

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            split = ",",
            description = "Only findings of these kinds: code, dependency, docs-or-tests.")
    private List<String> kinds = new ArrayList<>();

    @Option(names = "--undisclosed", description = "Only findings that no message discloses.")
    private boolean undisclosed;

    @Option(names = "--model", paramLabel = "FILE", description = "Use a detector that 'train' wrote.")
    private @Nullable Path model;

    @Option(names = "--drop-clones", description = "Delete the clone of each URL once it is scanned.")
    private boolean dropClones;

    @Mixin
    private ClusterOption cluster = new ClusterOption();

    @Mixin
    private IssuesOption issues = new IssuesOption();

    @Override
    void run(Workers workers) {
        FindingFilter filter = filter();
        List<String> all = repositories();
        if (all.isEmpty()) {
            throw new InputException(
                    "There is nothing to scan. Give a repository's path or URL, or a file of them with --list.");
        }
        if (cluster.usesSlurm() && !locations.isEmpty()) {
            throw new InputException("With --slurm, name the repositories in a file, and give that with --list.");
        }
        if (cluster.shard().isEmpty()) {
            checkOutput(List.of("html"), list, issues.path());
        }
        FittedDetector detector = FittedDetector.saved(Optional.ofNullable(model));
        Optional<IssueFinder> linking = issues.finder(all.size() == 1, workers, err());
        Scanner scanner = new Scanner(detector, FittedFinder.shipped(), filter, linking, workers);
        try (Batch batch = new Batch(scanner, scope(), dropClones)) {
            cluster.requireShared(batch.isShared());
            if (cluster.shard().isPresent()) {
                // The run that writes the output tries a failed repository again, and reports it.
                for (String location : cluster.shard().get().of(all)) {
                    batch.scan(List.of(location), true, err()::println)
                            .summaries()
                            .forEach(it -> remark("%s: %s.", it.location(), it.account()));
                }
                return;
            }
            cluster.submit(err());
            BatchScan scanned = batch.scan(all, all.size() > 1, err()::println);
            if (!scanned.summaries().isEmpty()) {
                report(scanned, filter);
            }
            failed = !scanned.failures().isEmpty();
        }
    }

    private Scope scope() {
        Instant from = since == null ? Instant.MIN : since.atStartOfDay().toInstant(ZoneOffset.UTC);
        boolean forPage = output != null && TableFile.extension(output).equals("html");
        return new Scope(range, from, forPage);
    }

    private FindingFilter filter() {
        Map<String, ChangeKind> known = Maps.uniqueIndex(List.of(ChangeKind.values()), ChangeKind::label);
        Set<ChangeKind> chosen = kinds.stream()
                .map(kind -> requireNonNull(known.get(Value.of(kind).oneOf("kind", known.keySet()))))
                .collect(toSet());
        return new FindingFilter(top, chosen.isEmpty() ? FindingFilter.STANDARD.kinds() : chosen, undisclosed);
    }

    private void report(BatchScan scanned, FindingFilter filter) {
        if (output != null) {
            OutputFile.write(output, to -> TableFile.write(scanned, filter, to), err()::println);
        } else {
            FindingsText text = new FindingsText(SHOWN, scanned.summaries().size() > 1);
            scanned.forEach(true, text::add);
            out().print(text);
            out().flush();
        }
        for (var summary : scanned.summaries()) {
            remark("%s: %s.", summary.repo(), summary.account());
            summary.remarks().forEach(err()::println);
        }
        Set<String> failedLocations = scanned.failures().keySet();
        if (!failedLocations.isEmpty()) {
            remark(
                    "%,d failed, for the reasons above: %s. Run this again to try only those.",
                    failedLocations.size(), String.join(", ", failedLocations));
        }
    }

    /** Each once. Paths in the list are relative to it. */
    private List<String> repositories() {
        Set<String> all = new LinkedHashSet<>(locations);
        if (list != null) {
            for (String line : TextFile.read(
                    list, reader -> reader.lines().map(String::strip).toList())) {
                if (!line.isEmpty() && !line.startsWith("#")) {
                    all.add(
                            Locations.isUrl(line)
                                    ? line
                                    : list.resolveSibling(line).toString());
                }
            }
        }
        return List.copyOf(all);
    }
}
