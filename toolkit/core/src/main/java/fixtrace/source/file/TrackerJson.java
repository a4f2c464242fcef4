package fixtrace.source.file;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import com.google.common.primitives.Doubles;
import fixtrace.model.InputException;
import fixtrace.model.Issue;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Issues in the JSON of JIRA's and GitHub's APIs, and of {@code gh issue list --json}. */
public final class TrackerJson {
    private static final Pattern GITHUB_REPO = Pattern.compile("/([^/]+/[^/]+)/(?:issues|pull)/\\d+$");
    private static final List<String> BLOCKS = List.of("paragraph", "heading", "codeBlock", "hardBreak", "blockCard");

    private TrackerJson() {}

    public static Issue jira(JsonNode issue, Iterable<JsonNode> comments) {
        JsonNode fields = issue.path("fields");
        return new Issue(
                required(issue, "key"),
                required(fields, "summary"),
                text(fields.path("description")),
                bodies(comments),
                Times.parse(text(fields.path("created"))),
                Times.parse(text(fields.path("resolutiondate"))));
    }

    /** Without an address to tell its repository, the key is just {@code #12}. */
    public static Issue github(JsonNode issue, Iterable<JsonNode> comments) {
        Matcher address = GITHUB_REPO.matcher(text(issue.has("html_url") ? issue.path("html_url") : issue.path("url")));
        return new Issue(
                (address.find() ? address.group(1) : "") + "#" + number(issue),
                required(issue, "title"),
                text(issue.path("body")),
                bodies(comments),
                Times.parse(text(issue.path("created_at")) + text(issue.path("createdAt"))),
                Times.parse(text(issue.path("closed_at")) + text(issue.path("closedAt"))));
    }

    public static List<String> bodies(Iterable<JsonNode> comments) {
        return Streams.stream(comments)
                .map(comment -> text(comment.isTextual() ? comment : comment.path("body")))
                .toList();
    }

    /** A string, nothing for null, or the text of a document in Atlassian Document Format. */
    public static String text(JsonNode node) {
        if (!node.isObject()) {
            return node.isValueNode() && !node.isNull() ? node.asText() : "";
        }
        String own = text(node.path("text")) + text(node.at("/attrs/text")) + text(node.at("/attrs/url"));
        String inner =
                Streams.stream(node.path("content")).map(TrackerJson::text).collect(joining());
        return own + inner + (BLOCKS.contains(node.path("type").asText()) ? "\n" : "");
    }

    private static long number(JsonNode issue) {
        Double number = Doubles.tryParse(required(issue, "number"));
        if (number == null || number != Math.rint(number)) {
            throw new InputException(
                    "'" + issue.path("number").asText() + "' is not an issue's number. Export the issues again.");
        }
        return number.longValue();
    }

    private static String required(JsonNode node, String field) {
        if (!node.hasNonNull(field)) {
            throw new InputException("an issue has no '" + field + "'. Export the issues again with that field.");
        }
        return node.path(field).asText();
    }
}
