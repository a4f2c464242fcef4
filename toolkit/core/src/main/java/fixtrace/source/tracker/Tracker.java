package fixtrace.source.tracker;

import fixtrace.model.Issue;
import fixtrace.source.tracker.IssueSource.MergedRequest;
import fixtrace.source.web.Web;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A source of issues that is read page by page. */
interface Tracker {
    /** A comment that is listed apart from its issue. Ids rise with time. */
    record Comment(long id, String issueNumber, String body) {}

    record Page(List<Issue> issues, List<Comment> comments, List<MergedRequest> requests, Optional<URI> next) {}

    /** Tells it from other trackers. It holds no credentials. */
    String name();

    /** The first page of each list to read: of what changed since a moment, or of everything. */
    List<URI> lists(Optional<Instant> since);

    Page page(URI address);

    /**
     * The tracker that a source names: {@code github:owner/name}, or {@code jira:https://host/browse/KEY}.
     *
     * @param requests read its pull requests rather than its issues
     * @param variables the environment, which holds any tokens
     */
    static Optional<Tracker> named(String source, boolean requests, Map<String, String> variables, Web web) {
        Function<String, Optional<String>> variable = name ->
                Optional.ofNullable(variables.get(name)).map(String::strip).filter(value -> !value.isEmpty());
        if (source.startsWith("github:")) {
            return Optional.of(new GitHub(source.substring("github:".length()), requests, variable, web));
        }
        return source.startsWith("jira:") && !requests
                ? Optional.of(new Jira(source.substring("jira:".length()), variable, web))
                : Optional.empty();
    }
}
