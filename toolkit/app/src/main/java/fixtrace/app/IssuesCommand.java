package fixtrace.app;

import fixtrace.model.InputException;
import fixtrace.model.Issue;
import fixtrace.source.file.IssueFiles;
import fixtrace.source.tracker.IssueSource;
import fixtrace.store.OutputFile;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "issues", description = "Download or convert issues, and write them as JSON Lines.")
final class IssuesCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "SOURCE",
            description = "github:owner/name, jira:https://host/browse/KEY, or exported files.")
    private String source;

    @Parameters(index = "1", paramLabel = "FILE", description = "Ending in .jsonl or .jsonl.gz.")
    private Path file;

    @Override
    int run(Workers workers) {
        if (!file.toString().matches(".*\\.jsonl(\\.gz)?")) {
            throw new InputException("Cannot write " + file + ". End its name in .jsonl or .jsonl.gz.");
        }
        OutputFile.check(file);
        List<Issue> issues = IssueSource.read(source, workers, err()::println);
        OutputFile.write(file, to -> IssueFiles.write(issues, to), err()::println);
        int comments =
                issues.stream().mapToInt(issue -> issue.comments().size()).sum();
        remark("Wrote %,d issues with %,d comments to %s", issues.size(), comments, file);
        return 0;
    }
}
