package fixtrace.advisory;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Streams;
import fixtrace.io.Json;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads a record of the CVE List, in its JSON format 5, as one of OSV. What its publisher and others, such as CISA, say counts alike. */
final class CveRecord {
    /** Many publishers write a range where the schema wants one version: ">= 1.0, < 1.2.3". */
    private static final Pattern UPPER_BOUND =
            Pattern.compile("(<=|<|before|prior to)\\s*+v?(\\d[\\w.+-]*+)", Pattern.CASE_INSENSITIVE);

    private CveRecord() {}

    static ObjectNode asOsv(JsonNode cve) {
        JsonNode metadata = cve.path("cveMetadata");
        JsonNode containers = cve.path("containers");
        JsonNode publisher = containers.path("cna");
        ObjectNode osv =
                Json.MAPPER.createObjectNode().put("id", metadata.path("cveId").asText());
        String published = publisher
                .path("datePublic")
                .asText(metadata.path("datePublished").asText(""));
        if (!published.isEmpty()) {
            osv.put("published", inUtc(published));
        }
        if (metadata.path("state").asText().equals("REJECTED")) {
            osv.put("withdrawn", inUtc(metadata.path("dateRejected").asText("1970-01-01T00:00:00")));
        }
        if (publisher.hasNonNull("title")) {
            osv.put("summary", publisher.get("title").asText());
        }
        osv.put("details", inEnglish(publisher.path("descriptions")));
        if (publisher.path("source").path("advisory").asText().startsWith("GHSA-")) {
            osv.putArray("aliases")
                    .add(publisher.path("source").path("advisory").asText());
        }
        ArrayNode affected = osv.putArray("affected");
        containers
                .findValues("affected")
                .forEach(products -> products.forEach(product -> addRanges(product, affected.addObject())));
        ArrayNode references = osv.putArray("references");
        containers.findValues("references").forEach(links -> addReferences(links, references));
        containers
                .findValuesAsText("repo")
                .forEach(url -> references.addObject().put("type", "PACKAGE").put("url", url));
        return osv;
    }

    /** OSV writes times in UTC. CVE's may have another zone, or none for UTC. One that cannot be read stays, and is refused later. */
    static String inUtc(String time) {
        try {
            return Instant.from(DateTimeFormatter.ISO_DATE_TIME
                            .withZone(ZoneOffset.UTC)
                            .parse(time))
                    .toString();
        } catch (DateTimeException e) {
            return time;
        }
    }

    private static String inEnglish(JsonNode descriptions) {
        for (JsonNode description : descriptions) {
            if (description.path("lang").asText().toLowerCase(Locale.ROOT).startsWith("en")) {
                return description.path("value").asText();
            }
        }
        return descriptions.path(0).path("value").asText();
    }

    private static void addReferences(JsonNode links, ArrayNode references) {
        for (JsonNode link : links) {
            String url = link.path("url").asText();
            boolean isPatch = Streams.stream(link.path("tags"))
                    .anyMatch(tag -> tag.asText().equals("patch"));
            if (!url.isEmpty() && !references.findValuesAsText("url").contains(url)) {
                references.addObject().put("type", isPatch ? "FIX" : "WEB").put("url", url);
            }
        }
    }

    private static void addRanges(JsonNode product, ObjectNode affected) {
        ArrayNode ranges = affected.putArray("ranges");
        for (JsonNode version : product.path("versions")) {
            if (version.path("status").asText().equals("affected")) {
                boolean ofCommits = version.path("versionType").asText().equals("git") && product.has("repo");
                upperBounds(version).forEach((bound, event) -> {
                    ObjectNode range = ranges.addObject().put("type", "ECOSYSTEM");
                    if (ofCommits && bound.matches("\\p{XDigit}{40}")) {
                        range.put("type", "GIT").put("repo", product.get("repo").asText());
                    }
                    ArrayNode events = range.putArray("events");
                    events.addObject().put("introduced", "0");
                    events.addObject().put(event, bound);
                });
            }
        }
    }

    /** Each version that ends an affected range, with OSV's word for it. "*" and "unspecified" end none. */
    private static Map<String, String> upperBounds(JsonNode version) {
        Map<String, String> bounds = new LinkedHashMap<>();
        bounds.put(version.path("lessThan").asText(), "fixed");
        bounds.put(version.path("lessThanOrEqual").asText(), "last_affected");
        for (JsonNode change : version.path("changes")) {
            if (change.path("status").asText().equals("unaffected")) {
                bounds.put(change.path("at").asText(), "fixed");
            }
        }
        String written = version.path("version").asText();
        UPPER_BOUND
                .matcher(written)
                .results()
                .forEach(bound -> bounds.put(bound.group(2), bound.group(1).equals("<=") ? "last_affected" : "fixed"));
        bounds.keySet().removeIf(bound -> !bound.matches("(?s).*\\d[^*]*+"));
        if (bounds.isEmpty()
                && !version.has("lessThan")
                && !version.has("lessThanOrEqual")
                && written.matches("v?\\d++\\.\\S++")) {
            bounds.put(written, "last_affected");
        }
        return bounds;
    }
}
