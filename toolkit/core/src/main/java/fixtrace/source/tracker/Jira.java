package fixtrace.source.tracker;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Suppliers;
import fixtrace.model.InputException;
import fixtrace.model.Issue;
import fixtrace.source.file.TrackerFormats;
import fixtrace.source.web.Web;
import java.io.EOFException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.Credentials;

/** A project's issues. JIRA Server is paged by key, since it refuses offsets past 10,000, and JIRA Cloud by token. */
final class Jira implements Tracker {
    /** The site, perhaps one of Cloud's product pages, and the key of a project or of one of its issues. */
    private static final Pattern SOURCE = Pattern.compile(
            "(https?://[\\w.:@-]+(?:/[\\w./-]*?)??)(?:/jira/(?:software|core|servicedesk|polaris)(?:/c)?)?/(?:browse|projects)/([A-Za-z]\\w*)(?:-\\d+)?(?:[/?#].*)?");

    private static final Pattern LOWEST_KEY = Pattern.compile("( AND key > \"[^\"]*\")? ORDER BY");

    private final Api api;
    private final String project;
    private final Supplier<Boolean> cloud;

    Jira(String source, Function<String, Optional<String>> variable, Web web) {
        Matcher parts = SOURCE.matcher(source);
        if (!parts.matches()) {
            throw new InputException("Name a JIRA project like jira:https://issues.apache.org/jira/browse/TIKA.");
        }
        URI base = URI.create(parts.group(1));
        // A token has no host of its own, so JIRA_HOST says which one it is for.
        String host = variable.apply("JIRA_HOST").orElse("");
        Optional<String> token = variable.apply("JIRA_TOKEN");
        if (token.isPresent() && !host.matches("[\\w.-]+(:\\d+)?")) {
            throw new InputException("JIRA_TOKEN is set, but not the host that it is for."
                    + " Set JIRA_HOST to a bare host name, such as " + base.getHost() + ".");
        }
        Optional<String> mail = variable.apply("JIRA_EMAIL");
        Optional<String> authorization = token.filter(unused -> host.equalsIgnoreCase(base.getAuthority()))
                .map(secret -> mail.isPresent() ? Credentials.basic(mail.get(), secret, UTF_8) : "Bearer " + secret);
        String remedy =
                "a private project needs JIRA_TOKEN, JIRA_HOST=" + base.getAuthority() + " and, on Cloud, JIRA_EMAIL."
                        + " A token with scopes works only at jira:https://api.atlassian.com/ex/jira/CLOUD_ID/browse/KEY (see docs/issues.md).";
        this.api = new Api(base, authorization, remedy, web);
        this.project = parts.group(2).toUpperCase(Locale.ROOT);
        Supplier<JsonNode> deployment = () -> api.json("/rest/api/2/serverInfo").path("deploymentType");
        this.cloud = Suppliers.memoize(() -> base.getPath().startsWith("/ex/jira/")
                || deployment.get().asText().equals("Cloud"));
    }

    @Override
    public String name() {
        return api.describe("/browse/" + project);
    }

    private String root() {
        return cloud.get() ? "/rest/api/3" : "/rest/api/2";
    }

    /** Sorted by key, so that issues which change meanwhile do not move between pages. */
    @Override
    public List<URI> lists(Optional<Instant> since) {
        // A search finds nothing, rather than failing, in a project that we may not see.
        api.json(root() + "/project/" + project);
        // JQL reads a date in the account's own time zone, hence the day to spare.
        String changed = since.map(time -> " AND updated >= \""
                        + LocalDate.ofInstant(time, ZoneOffset.UTC).minusDays(1) + "\"")
                .orElse("");
        return List.of(api.at(root() + (cloud.get() ? "/search/jql" : "/search")
                + "?maxResults=100&fields=summary,description,comment,created,resolutiondate&jql="
                + Api.encode("project = \"" + project + "\"" + changed + " ORDER BY key ASC")));
    }

    @Override
    public Page page(URI address) {
        JsonNode page = api.get(address).body();
        List<Issue> issues = new ArrayList<>();
        page.path("issues").forEach(issue -> issues.add(TrackerFormats.jira(issue, comments(issue))));
        return new Page(issues, List.of(), List.of(), next(address, page, issues));
    }

    private Optional<URI> next(URI address, JsonNode page, List<Issue> issues) {
        if (page.hasNonNull("nextPageToken") && !page.path("isLast").asBoolean()) {
            return Optional.of(Api.with(
                    address, "nextPageToken", page.path("nextPageToken").asText()));
        }
        int remaining = page.path("total").asInt();
        requireProgress(issues.size(), issues.size(), remaining);
        if (issues.size() >= remaining) {
            return Optional.empty();
        }
        String search = Api.parameter(address, "jql");
        String after = " AND key > \"" + project + "-"
                + Long.parseLong(issues.get(issues.size() - 1).number()) + "\" ORDER BY";
        if (search.contains(after)) {
            requireProgress(0, issues.size(), remaining); // the server gave the same page again
        }
        return Optional.of(Api.with(address, "jql", LOWEST_KEY.matcher(search).replaceFirst(after)));
    }

    private Iterable<JsonNode> comments(JsonNode issue) {
        JsonNode listed = issue.at("/fields/comment");
        int total = listed.path("total").asInt();
        if (listed.path("comments").size() >= total) {
            return listed.path("comments");
        }
        String path = root() + "/issue/" + Api.encode(issue.path("key").asText()) + "/comment";
        List<JsonNode> comments = new ArrayList<>();
        while (comments.size() < total) {
            JsonNode page = api.json(path + "?maxResults=100&startAt=" + comments.size());
            page.path("comments").forEach(comments::add);
            total = page.path("total").asInt();
            requireProgress(page.path("comments").size(), comments.size(), total);
        }
        return comments;
    }

    private void requireProgress(int onPage, int sofar, int total) {
        if (onPage == 0 && sofar < total) {
            String problem = name() + " announced " + total + " results but stopped after " + sofar;
            throw new UncheckedIOException(problem + ". Run the command again to resume.", new EOFException());
        }
    }
}
