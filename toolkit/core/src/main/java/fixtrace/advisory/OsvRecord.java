package fixtrace.advisory;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.CharStreams;
import com.google.common.io.MoreFiles;
import fixtrace.io.Json;
import fixtrace.io.TextFile;
import fixtrace.model.InputException;
import java.io.File;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An advisory as an OSV record, whatever it was read from.
 *
 * @param json it is never changed
 * @param links what it says of commits
 */
public record OsvRecord(JsonNode json, Clues clues, Advisory links) {
    /** The key under {@code database_specific} that marks what a model added. */
    static final String OURS = "fixtrace";

    private static final Pattern ID = Pattern.compile(
            "(?i:CVE-\\d{4}-\\d++|GHSA(?:-\\w{4}){3})|(?=.*\\d)(?=[a-z]*+[A-Z])[A-Za-z]\\w++(?:-[\\w:]++)++");

    /** One that a line begins with, or that stands in brackets. Any other may be that of an earlier flaw, which the text refers to. */
    private static final Pattern ID_IN_TEXT = Pattern.compile(
            "(?m)(?:^[\\W&&[^\\n]]{0,9}+(?:(?i:id|cve|cve[ -]id|subject):\\s*+)?|[(\\[])(CVE-\\d{4}-\\d{4,}+|GHSA(?:-\\w{4}){3})");

    private static final Pattern ADDRESS = Pattern.compile("https?://[^\\s<>\"')\\]]*[\\w/]");
    private static final Pattern PUBLISHED =
            Pattern.compile("(?im)^\\W*+(?:published|date|disclosed)\\W++(\\d{4}-\\d\\d-\\d\\d)");

    public static OsvRecord of(JsonNode json) {
        Advisory links = new Advisory(json);
        return new OsvRecord(json, Clues.of(json, links), links);
    }

    /**
     * Reads each source: OSV or CVE records in a file, folder or zip, a text file, or an id to look up. What cannot be read is
     * passed to {@code leftOut}, and the others go on.
     */
    public static List<OsvRecord> read(List<String> sources, OsvService service, Consumer<String> leftOut) {
        List<OsvRecord> records = new ArrayList<>();
        for (String source : sources) {
            try {
                if (isId(source)) {
                    records.add(of(service.lookUp(source)));
                } else if (AdvisoryFiles.holdsRecords(Path.of(source))) {
                    records.addAll(AdvisoryFiles.read(List.of(Path.of(source)), OsvRecord::of, leftOut));
                } else {
                    records.add(ofTextFile(Path.of(source)));
                }
            } catch (InputException | UncheckedIOException e) {
                leftOut.accept(String.valueOf(e.getMessage()));
            }
        }
        return records;
    }

    /** Whether a source is an id, and not the name of a file. */
    public static boolean isId(String source) {
        return ID.matcher(source).matches() && !new File(source).exists();
    }

    private static OsvRecord ofTextFile(Path file) {
        String text =
                TextFile.read(file, CharStreams::toString).replace("\r\n", "\n").replace('\u00a0', ' ');
        if (text.isBlank()) {
            throw new InputException(file + " is empty. Put the advisory's text in it.");
        }
        if (text.contains("\0") || text.strip().matches("(?s)\\{\\s*\".*")) {
            throw new InputException(
                    file + " is not an advisory's text in UTF-8. If it holds a record, end its name in .json.");
        }
        return ofText(MoreFiles.getNameWithoutExtension(file), text);
    }

    /**
     * An advisory that is only prose. Its addresses are its references, and a line such as "Published: 2024-01-31" is its date.
     *
     * @param name its id, unless that is none and the text has one
     */
    public static OsvRecord ofText(String name, String text) {
        Matcher inText = ID_IN_TEXT.matcher(text);
        String id = ID.matcher(name).matches() ? name : inText.find() ? inText.group(1) : "x_" + name;
        ObjectNode json = Json.MAPPER.createObjectNode().put("id", id);
        PUBLISHED
                .matcher(text)
                .results()
                .findFirst()
                .ifPresent(day -> json.put("published", day.group(1) + "T00:00:00Z"));
        ArrayNode references = json.put("details", text.strip()).putArray("references");
        ADDRESS.matcher(text)
                .results()
                .forEach(url -> references.addObject().put("type", "WEB").put("url", url.group()));
        return of(json);
    }

    public String id() {
        return links.id();
    }

    /** The address of the affected project's repository, if the record tells it. */
    public Optional<String> repository() {
        return Homes.of(json, links);
    }

    /**
     * A copy with a fix that a model found, and its backports. Each is a reference of the type FIX where its address is known, and
     * {@code database_specific} says who found them. The ranges stay as they are, since the commit that brought the flaw is unknown.
     *
     * @param forge what goes before a commit's id to show it on the web; may be empty
     */
    public ObjectNode withFix(List<String> commits, String forge, double score, Instant now) {
        ObjectNode copy = json.deepCopy();
        copy.put("modified", now.truncatedTo(ChronoUnit.SECONDS).toString());
        ObjectNode specific =
                copy.path("database_specific") instanceof ObjectNode own ? own : copy.putObject("database_specific");
        ArrayNode references = copy.path("references") instanceof ArrayNode own ? own : copy.putArray("references");
        Set<String> earlier = Advisory.foundByModel(json);
        references.removeIf(link -> CommitLink.in(link.path("url").asText())
                .filter(it -> earlier.contains(it.id()))
                .isPresent());
        ArrayNode found = specific.putObject(OURS)
                .put("found_by", "model")
                .put("score", score)
                .putArray("commits");
        for (String commit : commits) {
            found.add(commit);
            if (!forge.isEmpty()) {
                references.addObject().put("type", "FIX").put("url", forge + commit);
            }
        }
        return copy;
    }
}
