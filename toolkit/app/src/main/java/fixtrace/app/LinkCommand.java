package fixtrace.app;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.Lists;
import fixtrace.history.History;
import fixtrace.link.decision.IssueFinder;
import fixtrace.link.decision.IssueLinks;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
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
final class LinkCommand extends TableCommand {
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

    @Override
    void run(Workers workers) {
        Path file = new File(source).isFile() ? Path.of(source) : null;
        if (file != null && !range.equals("HEAD")) {
            throw new InputException("--rev needs a repository, but " + file + " is a file. Leave it out.");
        }
        checkOutput(List.of(), file, issues.path());
        IssueLinks links = file == null ? fromRepository(workers) : fromFile(file, workers);
        write(links::table, () -> Terminal.links(links));
        err().println("Links by how they were found: "
                + links.found().stream().collect(groupingBy(IssueLinks.Found::how, TreeMap::new, counting())));
        links.absent().ifPresent(err()::println);
    }

    /** Lines take much memory, and no linker of ours reads them. */
    private IssueLinks fromRepository(Workers workers) {
        IssueFinder finder = finder(true, workers);
        try (GitRepository repository = GitRepository.open(source)) {
            List<Commit> commits = workers.map("reading commits", repository.commitIds(range), id -> {
                Commit commit = repository.commitWithId(id);
                return finder.linker().isBuiltIn() ? commit.withoutLines() : commit;
            });
            reportSkipped(repository);
            return finder.link(commits, Optional.of(History.ofAllBranches(repository, range)), workers);
        }
    }

    /** A commit without a patch is linked by its message. */
    private IssueLinks fromFile(Path file, Workers workers) {
        List<Commit> commits = Lists.transform(CommitFile.read(file), CommitFile.Entry::commit);
        boolean oneRepository = commits.stream().map(Commit::repo).distinct().count() == 1;
        return finder(oneRepository, workers).link(commits, Optional.empty(), workers);
    }

    private IssueFinder finder(boolean oneRepository, Workers workers) {
        return issues.finder(oneRepository, workers, err())
                .orElseThrow(
                        () -> new InputException("There is nothing to link to. Give a file or folder with --issues."));
    }
}
