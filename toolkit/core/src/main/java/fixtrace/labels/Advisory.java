package fixtrace.labels;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import fixtrace.io.Json;
import fixtrace.io.TextFile;
import fixtrace.io.YamlFile;
import fixtrace.model.InputException;
import fixtrace.plugin.PlainValues;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/**
 * What an OSV record says of its fixes.
 *
 * @param names its id, and then its aliases
 * @param fixes none if it names no commit. A commit that names the record may still be its fix.
 */
public record Advisory(List<String> names, Set<Fix> fixes) {
    private static final Pattern COMMIT =
            Pattern.compile("(?i)(\\w++://.+?)(?:/-)?(?:/pull/\\d++)?/commits?/(\\p{XDigit}{7,40}+)(?![0-9a-z])");

    /** A commit, by its repository's URL and an id that may be cut short. */
    public record Fix(String repository, String id) {
        public Fix {
            repository = repository
                    .replaceAll("(?i)^(https?://)www\\.", "$1")
                    .replaceAll("(?i)^(?!file:)(.*?)(\\.git)?/*([#?].*)?$", "$1");
            id = id.toLowerCase(Locale.ROOT);
        }
    }

    /** The records in some files, folders and zips. {@code leftOut} is told of each file or record that gives no fix. */
    public static List<Advisory> read(List<Path> sources, Consumer<String> leftOut) {
        List<Advisory> advisories = new ArrayList<>();
        for (Path source : sources) {
            collect(source, advisories, leftOut);
        }
        return advisories;
    }

    private static void collect(Path path, List<Advisory> advisories, Consumer<String> leftOut) {
        String extension = MoreFiles.getFileExtension(path).toLowerCase(Locale.ROOT);
        if (!Files.exists(path)) {
            throw new InputException(path + " does not exist. Check the path.");
        }
        if (Files.isDirectory(path)) {
            try (Stream<Path> entries = Uncheck.apply(Files::list, path)) {
                entries.filter(entry -> !entry.getFileName().toString().matches("\\..*|__MACOSX"))
                        .sorted()
                        .forEach(entry -> collect(entry, advisories, leftOut));
            }
        } else if (extension.equals("zip")) {
            try (FileSystem zip = FileSystems.newFileSystem(path)) {
                collect(zip.getPath("/"), advisories, leftOut);
            } catch (IOException | ProviderNotFoundException e) {
                throw new InputException("Cannot open " + path, e, "Check that it is a whole zip file.");
            }
        } else if (List.of("json", "yaml", "yml").contains(extension)) {
            JsonNode tree = extension.equals("json")
                    ? TextFile.read(path, Json.MAPPER::readTree)
                    : Json.MAPPER.valueToTree(PlainValues.of(YamlFile.read(path)));
            // A file may also hold a list of records, as the answers of OSV's API do.
            JsonNode records = tree.has("vulns") ? tree.get("vulns") : tree;
            for (JsonNode record : records.isArray() ? records : List.of(records)) {
                of(record, path, leftOut).ifPresent(advisories::add);
            }
        } else {
            leftOut.accept(path + ": not a .json, .yaml or .zip file");
        }
    }

    private static Optional<Advisory> of(JsonNode record, Path file, Consumer<String> leftOut) {
        List<String> names = Lists.newArrayList(record.path("id").asText());
        record.path("aliases").forEach(alias -> names.add(alias.asText()));
        Set<Fix> fixes = fixes(record);
        if (names.get(0).isEmpty()) {
            leftOut.accept(file + ": not an OSV record, since it has no id");
            return Optional.empty();
        }
        if (!List.of("", "null").contains(record.path("withdrawn").asText())) {
            leftOut.accept(names.get(0) + ": withdrawn");
            return Optional.empty();
        }
        if (fixes.isEmpty()) {
            leftOut.accept(names.get(0) + ": names no fixing commit");
        }
        return Optional.of(new Advisory(names, fixes));
    }

    /** The commits that its Git ranges end with or that it refers to, other than those that it says brought the flaw in. */
    private static Set<Fix> fixes(JsonNode record) {
        Set<Fix> fixes = new LinkedHashSet<>();
        Set<String> introducing = new HashSet<>(record.findValuesAsText("introduced"));
        for (JsonNode range : record.path("affected").findParents("repo")) {
            for (String id : range.path("type").asText().equals("GIT")
                    ? range.path("events").findValuesAsText("fixed")
                    : List.<String>of()) {
                fixes.add(new Fix(range.path("repo").asText(), id));
            }
        }
        for (JsonNode reference : record.path("references")) {
            Matcher commit = COMMIT.matcher(reference.path("url").asText());
            if (commit.lookingAt()
                    && !reference.path("type").asText().equals("INTRODUCED")
                    && !introducing.contains(commit.group(2))) {
                fixes.add(new Fix(commit.group(1), commit.group(2)));
            }
        }
        return fixes;
    }
}
