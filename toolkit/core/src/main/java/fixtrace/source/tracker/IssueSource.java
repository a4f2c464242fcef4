package fixtrace.source.tracker;

import fixtrace.model.InputException;
import fixtrace.model.Issue;
import fixtrace.source.file.DataFiles;
import fixtrace.source.file.IssueFiles;
import fixtrace.source.web.Web;
import fixtrace.store.CacheFolder;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Issues from where a user has them: a file or folder, {@code github:owner/name}, or {@code jira:https://host/browse/KEY}. */
public final class IssueSource {
    private IssueSource() {}

    /** A merged pull request as GitHub records it. Its commits are oldest first. */
    public record MergedRequest(int number, String description, List<String> commits) {}

    /** The issues of a source. {@code log} is told of waits, and of what files lack. */
    public static List<Issue> read(String source, Workers workers, Consumer<String> log) {
        return download(source, false, workers, log).map(Download::issues).orElseGet(() -> {
            IssueFiles.Read read = IssueFiles.read(DataFiles.at(Path.of(source)), workers);
            read.warnings().forEach(warning -> log.accept("In " + source + ", " + warning));
            return read.issues();
        });
    }

    /** The merged pull requests of {@code github:owner/name}. */
    public static List<MergedRequest> requests(String source, Workers workers, Consumer<String> log) {
        return download(source, true, workers, log)
                .orElseThrow(() ->
                        new InputException("Pull requests come from GitHub. Name the repository as github:owner/name."))
                .requests();
    }

    private static Optional<Download> download(String source, boolean requests, Workers workers, Consumer<String> log) {
        return Tracker.named(source, requests, System.getenv(), Web.standard(log))
                .map(tracker -> Download.of(tracker, CacheFolder.fromEnvironment(), workers.progress()));
    }
}
