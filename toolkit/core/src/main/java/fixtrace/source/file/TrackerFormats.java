package fixtrace.source.file;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.google.common.base.Strings;
import com.google.common.collect.Streams;
import com.google.common.primitives.Doubles;
import fixtrace.io.Json;
import fixtrace.io.TextFile;
import fixtrace.model.InputException;
import fixtrace.model.Issue;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Issues as trackers write them: JIRA's CSV and XML, and the JSON of JIRA, GitHub and {@code gh issue list --json}. */
public final class TrackerFormats {
    private static final Pattern CSV_COMMENT_PREFIX =
            Pattern.compile("^[^;\\n]{0,30}\\d:\\d\\d[^;\\n]{0,10};[^;\\n]*+;");
    private static final Pattern GITHUB_REPO = Pattern.compile("/([^/]+/[^/]+)/(?:issues|pull)/\\d+$");
    private static final List<String> BLOCKS = List.of("paragraph", "heading", "codeBlock", "hardBreak", "blockCard");
    private static final int GH_DEFAULT_LIMIT = 30;
    private static final Pattern HTML_TAG = Pattern.compile("<[^<>]*+>");

    private TrackerFormats() {}

    static List<Issue> jiraCsv(Path file, Consumer<String> warn) {
        List<CsvFile.Line> lines = CsvFile.read(file, "issue key|key", "summary");
        for (String column : List.of("description", "comment", "created", "resolved")) {
            if (!lines.get(0).header().contains(column)) {
                warn.accept("files have no column '" + column + "'");
            }
        }
        Times.Order order = Times.orderOf(lines.stream()
                .flatMap(line -> Stream.of(line.optional("created"), line.optional("resolved")))
                .toList());
        List<Issue> issues = new ArrayList<>();
        for (CsvFile.Line line : lines) {
            String key = line.get("issue key", TrackerFormats::key);
            String body = String.join("\n", line.all("description"));
            List<String> comments = new ArrayList<>(line.all("comment"));
            comments.replaceAll(text -> CSV_COMMENT_PREFIX.matcher(text).replaceFirst(""));
            Instant created = time(line, "created", order);
            issues.add(
                    new Issue(key, line.optional("summary"), body, comments, created, time(line, "resolved", order)));
        }
        return issues;
    }

    private static String key(String text) {
        if (!text.matches(".*[-#]\\d++")) {
            throw new InputException("'" + text + "' is not a key such as SHOP-12. Correct it, or remove the row.");
        }
        return text;
    }

    private static @Nullable Instant time(CsvFile.Line line, String column, Times.Order order) {
        return line.optional(column).isEmpty() ? null : line.get(column, text -> Times.parse(text, order));
    }

    /** One issue, a page of a search, or a list of either. */
    static List<Issue> json(Path file, Consumer<String> warn) {
        return TextFile.read(file, reader -> {
            List<Issue> issues = new ArrayList<>();
            try (MappingIterator<JsonNode> documents =
                    Json.MAPPER.readerFor(JsonNode.class).readValues(Json.MAPPER.createParser(reader))) {
                while (documents.hasNextValue()) {
                    add(documents.nextValue(), issues, warn);
                }
            } catch (InputException e) {
                throw new InputException(file + ", issue " + (issues.size() + 1) + ": " + e.getMessage(), e);
            }
            if (issues.size() == GH_DEFAULT_LIMIT && issues.get(0).key().contains("#")) {
                warn.accept("files have exactly 30 issues, as 'gh issue list' gives without --state all and --limit");
            }
            return issues;
        });
    }

    private static void add(JsonNode node, List<Issue> issues, Consumer<String> warn) {
        JsonNode fields = node.path("fields");
        JsonNode comments = node.has("fields") ? fields.path("comment") : node.path("comments");
        if (node.isArray()) {
            node.forEach(element -> add(element, issues, warn));
        } else if (node.has("issues")) {
            if (node.path("total").asInt() > node.path("issues").size() || node.hasNonNull("nextPageToken")) {
                warn.accept("files are single pages of a longer search");
            }
            add(node.path("issues"), issues, warn);
        } else if (node.has("pull_request")) {
            warn.accept("entries are pull requests, and were left out");
        } else if (node.has("fields") || node.has("number")) {
            JsonNode listed = node.has("fields") ? comments.path("comments") : comments;
            if ((comments.isNumber() ? comments : comments.path("total")).asInt() > listed.size()) {
                warn.accept("issues have comments that their file does not hold");
            }
            if (!node.has("body") && !fields.has("description")) {
                warn.accept("issues were exported without their body or description");
            }
            if (!node.has("createdAt") && !node.has("created_at") && !fields.has("created")) {
                warn.accept("issues were exported without their date of creation");
            }
            issues.add(node.has("fields") ? jira(node, listed) : github(node, listed));
        } else {
            throw new InputException(
                    "this is neither JIRA's JSON nor GitHub's. Our own format goes in a file whose name ends in .jsonl.");
        }
    }

    public static Issue jira(JsonNode issue, Iterable<JsonNode> comments) {
        JsonNode fields = issue.path("fields");
        String key = required(issue, "key");
        Instant created = Times.parse(text(fields.path("created")));
        Instant resolved = Times.parse(text(fields.path("resolutiondate")));
        String summary = required(fields, "summary");
        return new Issue(key, summary, text(fields.path("description")), bodies(comments), created, resolved);
    }

    /** Without an address to tell its repository, the key is just {@code #12}. */
    public static Issue github(JsonNode issue, Iterable<JsonNode> comments) {
        Matcher address = GITHUB_REPO.matcher(text(issue.has("html_url") ? issue.path("html_url") : issue.path("url")));
        String key = (address.find() ? address.group(1) : "") + "#" + number(issue);
        Instant created = Times.parse(text(issue.path("created_at")) + text(issue.path("createdAt")));
        Instant closed = Times.parse(text(issue.path("closed_at")) + text(issue.path("closedAt")));
        return new Issue(key, required(issue, "title"), text(issue.path("body")), bodies(comments), created, closed);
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
                Streams.stream(node.path("content")).map(TrackerFormats::text).collect(joining());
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

    /** No document type is allowed, so no entity is ever resolved. */
    static List<Issue> jiraXml(Path file, Consumer<String> warn) {
        Element root = TextFile.read(file, reader -> {
            try {
                var factory = DocumentBuilderFactory.newDefaultInstance();
                factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
                factory.setAttribute("jdk.xml.maxElementDepth", 100);
                // From Java 24, escapes such as &lt; count against these limits. They cannot expand, and no other
                // entity can exist.
                factory.setAttribute("jdk.xml.maxGeneralEntitySizeLimit", 0);
                factory.setAttribute("jdk.xml.totalEntitySizeLimit", 0);
                var builder = factory.newDocumentBuilder();
                builder.setErrorHandler(new DefaultHandler());
                return builder.parse(new InputSource(reader)).getDocumentElement();
            } catch (SAXException | ParserConfigurationException e) {
                throw new InputException(file + " is not XML that can be read safely", e, "Export it from JIRA again.");
            }
        });
        if (!root.getTagName().equals("rss")) {
            throw new InputException(
                    file + " is not JIRA's XML export, which starts with <rss>. Export the issues again.");
        }
        if (elements(root, "issue")
                .anyMatch(page -> !page.getAttribute("start").matches("0?")
                        || !page.getAttribute("end").equals(page.getAttribute("total")))) {
            warn.accept("files are single pages of a longer search");
        }
        return elements(root, "item").map(item -> issue(item, file)).toList();
    }

    private static Issue issue(Element item, Path file) {
        try {
            String key = JsonLines.required("<key>", Strings.emptyToNull(childText(item, "key")));
            String body = withoutHtml(childText(item, "description"));
            Stream<String> html = elements(item, "comment").map(Element::getTextContent);
            List<String> comments = html.map(TrackerFormats::withoutHtml).toList();
            Instant created = Times.parse(childText(item, "created"));
            Instant resolved = Times.parse(childText(item, "resolved"));
            return new Issue(key, childText(item, "summary"), body, comments, created, resolved);
        } catch (InputException e) {
            throw new InputException(file + ", item '" + childText(item, "title") + "': " + e.getMessage(), e);
        }
    }

    private static Stream<Element> elements(Element parent, String name) {
        NodeList nodes = parent.getElementsByTagName(name);
        return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i));
    }

    private static String childText(Element item, String name) {
        Stream<Element> own =
                elements(item, name).filter(child -> child.getParentNode().equals(item));
        return own.findFirst().map(Element::getTextContent).orElse("").strip();
    }

    private static String withoutHtml(String html) {
        return StringEscapeUtils.unescapeHtml4(HTML_TAG.matcher(html).replaceAll(" "))
                .strip();
    }
}
