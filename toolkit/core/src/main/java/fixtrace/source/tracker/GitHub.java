package fixtrace.source.tracker;

import com.fasterxml.jackson.databind.JsonNode;
import fixtrace.model.InputException;
import fixtrace.model.Issue;
import fixtrace.source.file.TrackerFormats;
import fixtrace.source.tracker.IssueSource.MergedRequest;
import fixtrace.source.web.Web;
import java.net.URI;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A repository's issues, with their comments, or its merged pull requests. */
final class GitHub implements Tracker {
    /** The most commits that the API lists for a pull request. */
    private static final int LISTED_COMMITS = 250;

    /** GitHub refuses to page much deeper than this into the comments, so the list is then asked for anew from there. */
    private static final String DEEPEST_PAGE = "100";

    private final Api api;
    private final String path;
    private final boolean wantsRequests;

    /** @param requests read the pull requests, which take a call each, in place of the issues */
    GitHub(String repo, boolean requests, Function<String, Optional<String>> variable, Web web) {
        if (!repo.matches("[\\w-][\\w.-]*/[\\w.-]+")) {
            throw new InputException("Name a GitHub repository as github:owner/name.");
        }
        this.path = "/repos/" + repo;
        this.wantsRequests = requests;
        URI base = URI.create(variable.apply("GITHUB_API_URL").orElse("https://api.github.com"));
        Optional<String> authorization = variable.apply("GITHUB_TOKEN").map(token -> "Bearer " + token);
        this.api = new Api(base, authorization, "a private repository needs a GITHUB_TOKEN that may read it.", web);
    }

    @Override
    public String name() {
        return api.describe(path + (wantsRequests ? "/pulls" : "/issues"));
    }

    /** A page of requests with their commits fits in the 60 calls an hour that are allowed without a token, so each try makes progress. */
    @Override
    public List<URI> lists(Optional<Instant> since) {
        String changed = since.map(time -> "&since=" + time.truncatedTo(ChronoUnit.SECONDS))
                .orElse("");
        URI issues = api.at(
                path + "/issues?state=all&sort=created&direction=asc&per_page=" + (wantsRequests ? 50 : 100) + changed);
        URI comments = api.at(path + "/issues/comments?sort=updated&direction=asc&per_page=100" + changed);
        return wantsRequests ? List.of(issues) : List.of(issues, comments);
    }

    /** The list of issues holds the pull requests too. */
    @Override
    public Page page(URI address) {
        Api.Answer page = api.get(address);
        List<Issue> issues = new ArrayList<>();
        List<Comment> comments = new ArrayList<>();
        List<MergedRequest> requests = new ArrayList<>();
        for (JsonNode item : page.body()) {
            int number = item.path("number").asInt();
            if (item.has("issue_url")) {
                String issue = item.path("issue_url").asText().replaceAll(".*/", "");
                comments.add(new Comment(item.path("id").asLong(), issue, TrackerFormats.text(item.path("body"))));
            } else if (!wantsRequests && !item.has("pull_request")) {
                issues.add(TrackerFormats.github(item, List.of()));
            } else if (wantsRequests && item.path("pull_request").hasNonNull("merged_at")) {
                String text = TrackerFormats.text(item.path("title")) + "\n" + TrackerFormats.text(item.path("body"));
                requests.add(new MergedRequest(number, text, commits(number)));
            }
        }
        Optional<URI> next = page.next();
        if (!comments.isEmpty() && Api.parameter(address, "page").equals(DEEPEST_PAGE)) {
            String reached =
                    page.body().path(page.body().size() - 1).path("updated_at").asText();
            next = next.map(unused -> Api.with(Api.with(address, "since", reached), "page", "1"));
        }
        return new Page(issues, comments, requests, next);
    }

    private List<String> commits(int number) {
        List<JsonNode> commits = api.all(path + "/pulls/" + number + "/commits?per_page=100", "");
        if (commits.size() >= LISTED_COMMITS) {
            JsonNode request = api.json(path + "/pulls/" + number);
            String range = Api.encode(request.at("/base/sha").asText()) + "..."
                    + Api.encode(request.at("/head/sha").asText());
            commits = api.all(path + "/compare/" + range + "?per_page=100", "/commits");
        }
        return commits.stream().map(commit -> commit.path("sha").asText()).toList();
    }
}
