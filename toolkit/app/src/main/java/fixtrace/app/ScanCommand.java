package fixtrace.app;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import fixtrace.app.option.IssuesOption;
import fixtrace.app.option.OutputOption;
import fixtrace.app.option.Subcommand;
import fixtrace.experiment.Folders;
import fixtrace.hermes.FittedDetector;
import fixtrace.io.AtomicFile;
import fixtrace.io.Text;
import fixtrace.io.TextFile;
import fixtrace.link.Linker;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import fixtrace.report.ScanPage;
import fixtrace.report.Terminal;
import fixtrace.scan.Finding;
import fixtrace.scan.FittedFinder;
import fixtrace.scan.Scan;
import fixtrace.scan.ScannedCommit;
import fixtrace.scan.Scanner;
import fixtrace.scan.Selection;
import fixtrace.scan.issues.IssueFinder;
import fixtrace.scan.issues.IssueLinks;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Skip;
import fixtrace.store.Ledger;
import fixtrace.text.ChangeKind;
import fixtrace.work.Workers;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "scan", description = "Rank commits as vulnerability fixes, and explain the best.")
final class ScanCommand extends Subcommand {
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
    private int top = Selection.STANDARD.top();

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

    @Mixin
    private IssuesOption issues = new IssuesOption();

    @Mixin
    private OutputOption output = new OutputOption();

    @Override
    protected int run(Workers workers) {
        Selection selection = selection();
        List<String> all =
                Stream.concat(locations.stream(), listed()).distinct().toList();
        if (all.isEmpty()) {
            throw new InputException(
                    "There is nothing to scan. Give a repository's path or URL, or a file of them with --list.");
        }
        output.check(List.of("html"), list, issues.path());
        Part<Linker> linker = issues.linker();
        FittedDetector detector = FittedDetector.read(Optional.ofNullable(model));
        var finder = issues.pool(workers, err()).map(pool -> new IssueFinder(pool, linker, all.size() == 1));
        Scanner scanner = new Scanner(
                detector,
                FittedFinder.saved(Optional.empty()),
                selection,
                finder,
                Folders.fromEnvironment().cache(),
                workers);
        List<Scan> scans = new ArrayList<>();
        Set<List<?>> seen = new HashSet<>();
        boolean failed = false;
        for (String location : all) {
            try (GitRepository repository = GitRepository.open(location)) {
                if (!seen.add(List.of(repository.gitFolder(), repository.find("HEAD")))) {
                    err().println(repository.name() + " is given more than once, and is scanned once.");
                    continue;
                }
                repository.unfollowedReplacements().ifPresent(err()::println);
                Instant from =
                        since == null ? Instant.MIN : since.atStartOfDay().toInstant(ZoneOffset.UTC);
                scans.add(scanner.scan(repository, range, from));
            } catch (InputException | UncheckedIOException e) {
                if (all.size() == 1) {
                    throw e;
                }
                err().println("fixtrace: " + e.getMessage());
                failed = true;
            }
        }
        if (!scans.isEmpty()) {
            report(Scan.of(scans));
        }
        return failed ? FAILED : 0;
    }

    private Selection selection() {
        if (top < 1) {
            throw new InputException("--top must be at least 1, not " + top + ".");
        }
        Map<String, ChangeKind> known = Maps.uniqueIndex(List.of(ChangeKind.values()), ChangeKind::label);
        Set<ChangeKind> chosen = kinds.stream()
                .map(kind -> requireNonNull(known.get(Value.of(kind).oneOf("kind", known.keySet()))))
                .collect(toSet());
        return new Selection(top, chosen.isEmpty() ? Selection.STANDARD.kinds() : chosen, undisclosed);
    }

    private void report(Scan scan) {
        output.page()
                .ifPresentOrElse(
                        file -> Ledger.writeFile(file, to -> AtomicFile.write(to, ScanPage.of(scan))),
                        () -> output.write(scan::table, () -> Terminal.findings(scan, SHOWN), out()));
        for (Scan.Repository part : scan.parts()) {
            List<ScannedCommit> commits = Lists.transform(part.rows(), Scan.Row::scored);
            long unread = commits.stream()
                    .filter(commit -> !commit.unread().isEmpty())
                    .count();
            long above = commits.stream().filter(commit -> commit.score() > 0).count();
            String lacking = Text.format("; %,d have changes that were not read (see the column 'unread')", unread);
            remark(
                    "%s: %,d commits in %s, %,d above the model's threshold%s.",
                    part.repo(), commits.size(), part.extent(), above, unread == 0 ? "" : lacking);
            Skip.remedies(commits.stream()
                            .flatMap(commit -> commit.unread().stream())
                            .toList())
                    .forEach(err()::println);
            var absent = part.findings().stream()
                    .filter(finding -> finding.issueHow().equals(IssueLinks.ABSENT));
            IssueLinks.absent(absent.map(Finding::issue).toList()).ifPresent(err()::println);
        }
    }

    /** Paths in the list are relative to it. */
    private Stream<String> listed() {
        return Stream.ofNullable(list)
                .flatMap(file -> TextFile.read(file, reader -> reader.lines().toList()).stream()
                        .map(String::strip)
                        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                        .map(line -> GitRepository.isUrl(line)
                                ? line
                                : file.resolveSibling(line).toString()));
    }
}
