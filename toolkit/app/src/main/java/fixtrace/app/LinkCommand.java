package fixtrace.app;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import fixtrace.history.History;
import fixtrace.link.Linker;
import fixtrace.link.Pool;
import fixtrace.link.decision.IssueFinder;
import fixtrace.link.decision.IssueLinks;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.report.Terminal;
import fixtrace.source.file.CommitFile;
import fixtrace.source.git.GitRepository;
import fixtrace.work.Workers;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "link", description = "Find the one of the --issues that each commit belongs to.")
final class LinkCommand extends Subcommand {
    @Option(
            names = "--commits",
            required = true,
            paramLabel = "REPO|FILE",
            description = "A repository's path or URL, or a JSON Lines file of commits.")
    private String source = "";

    @Option(
            names = "--rev",
            paramLabel = "RANGE",
            description = "A revision, meaning all that it reaches, or OLD..NEW (default: HEAD).")
    private String range = "HEAD";

    @Mixin
    private IssuesOption issues = new IssuesOption();

    @Mixin
    private OutputOption output = new OutputOption();

    @Override
    int run(Workers workers) {
        Path file = new File(source).isFile() ? Path.of(source) : null;
        if (file != null && !range.equals("HEAD")) {
            throw new InputException("--rev needs a repository, but " + file + " is a file. Leave it out.");
        }
        output.check(List.of(), file, issues.path());
        Part<Linker> linker = issues.linker();
        Pool pool = issues.pool(workers, err())
                .orElseThrow(
                        () -> new InputException("There is nothing to link to. Give a file or folder with --issues."));
        IssueLinks links = file == null
                ? fromRepository(new IssueFinder(pool, linker, true), workers)
                : fromFile(file, pool, linker, workers);
        output.write(links::table, () -> Terminal.links(links), out());
        err().println("Links by how they were found: "
                + links.found().stream().collect(groupingBy(IssueLinks.Found::how, TreeMap::new, counting())));
        links.absent().ifPresent(err()::println);
        return 0;
    }

    /** Lines take much memory, and no linker of ours reads them. */
    private IssueLinks fromRepository(IssueFinder finder, Workers workers) {
        try (GitRepository repository = GitRepository.open(source)) {
            List<Commit> commits = workers.map(
                    "reading commits",
                    repository.commitIds(range),
                    id -> finder.linker().isBuiltIn()
                            ? repository.commitWithId(id).withoutLines()
                            : repository.commitWithId(id));
            reportSkipped(repository);
            return finder.link(commits, Optional.of(History.ofAllBranches(repository, range)), workers);
        }
    }

    /** A commit without a patch is linked by its message. */
    private static IssueLinks fromFile(Path file, Pool pool, Part<Linker> linker, Workers workers) {
        List<Commit> commits =
                CommitFile.read(file).stream().map(CommitFile.Entry::commit).toList();
        boolean oneRepository = commits.stream().map(Commit::repo).distinct().count() == 1;
        return new IssueFinder(pool, linker, oneRepository).link(commits, Optional.empty(), workers);
    }
}
