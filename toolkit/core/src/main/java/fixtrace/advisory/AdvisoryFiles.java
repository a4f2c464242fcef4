package fixtrace.advisory;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import fixtrace.io.Json;
import fixtrace.io.TextFile;
import fixtrace.io.YamlFile;
import fixtrace.model.InputException;
import fixtrace.plugin.PlainValues;
import fixtrace.source.file.DataFiles;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Reads advisories from files, folders and zips, each as an OSV record. A file or record that cannot be read is listed, and the
 * others go on.
 */
public final class AdvisoryFiles<T> {
    private final List<T> advisories = new ArrayList<>();
    private final Function<JsonNode, T> convert;
    private final Consumer<String> leftOut;

    private AdvisoryFiles(Function<JsonNode, T> convert, Consumer<String> leftOut) {
        this.convert = convert;
        this.leftOut = leftOut;
    }

    /** The function takes what the caller needs of a record, and may refuse it with an {@link InputException} */
    public static <T> List<T> read(List<Path> sources, Function<JsonNode, T> convert, Consumer<String> leftOut) {
        AdvisoryFiles<T> files = new AdvisoryFiles<>(convert, leftOut);
        for (Path source : sources) {
            files.read(DataFiles.existing(source));
        }
        return files.advisories;
    }

    /** Whether a file holds records rather than prose, by its name. */
    public static boolean holdsRecords(Path path) {
        return Files.isDirectory(path)
                || List.of("zip", "json", "jsonl", "yaml", "yml").contains(extension(path));
    }

    private static String extension(Path path) {
        return FilenameUtils.getExtension(
                path.toString().toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", ""));
    }

    private void read(Path path) {
        try {
            switch (Files.isDirectory(path) ? "/" : extension(path)) {
                case "/" -> readFolder(path);
                case "zip" -> {
                    try (FileSystem zip = FileSystems.newFileSystem(path)) {
                        var inside =
                                new AdvisoryFiles<>(convert, problem -> leftOut.accept("In " + path + ": " + problem));
                        inside.readFolder(zip.getPath("/"));
                        advisories.addAll(inside.advisories);
                    }
                }
                case "jsonl" -> readLines(path);
                case "json" -> add(TextFile.read(path, AdvisoryFiles::allTrees), path);
                case "yaml", "yml" -> add(Json.MAPPER.valueToTree(PlainValues.of(YamlFile.read(path))), path);
                default ->
                    leftOut.accept(path
                            + ": not a .json, .jsonl, .yaml or .zip file. A text is traced only if you name its file.");
            }
        } catch (InputException e) {
            leftOut.accept(e.getMessage());
        } catch (IOException | ProviderNotFoundException e) {
            leftOut.accept("Cannot open " + path + " (" + e.getMessage() + "). Check that it is whole and readable.");
        }
    }

    private void readFolder(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            entries.filter(entry -> !entry.getFileName().toString().matches("\\..*|__MACOSX"))
                    .sorted()
                    .forEach(this::read);
        }
    }

    private void readLines(Path file) {
        TextFile.readLines(file, text -> {
            int number = 1;
            for (String line = text.readLine(); line != null; line = text.readLine(), number++) {
                try {
                    if (!line.isBlank()) {
                        add(allTrees(new StringReader(line)), file);
                    }
                } catch (JsonProcessingException e) {
                    leftOut.accept(
                            file + ":" + number + ": " + e.getOriginalMessage() + ". Each line must be one record.");
                }
            }
            return number;
        });
    }

    private static JsonNode allTrees(Reader text) throws IOException {
        var trees = Json.MAPPER.readValues(Json.MAPPER.createParser(text), JsonNode.class);
        return Json.MAPPER.createArrayNode().addAll(trees.readAll());
    }

    /** A file may also hold lists of records, as the answers of OSV's API do. */
    private void add(JsonNode tree, Path file) {
        JsonNode records = tree.has("vulns") ? tree.get("vulns") : tree;
        if (records.isArray() && !records.isEmpty()) {
            records.forEach(record -> add(record, file));
            return;
        }
        JsonNode record = records.has("cveMetadata") ? CveRecord.asOsv(records) : records;
        if (!record.path("id").isTextual() || record.path("id").asText().isBlank()) {
            leftOut.accept(file + ": not an OSV or CVE record, since it has no id");
            return;
        }
        try {
            advisories.add(convert.apply(record));
        } catch (InputException e) {
            leftOut.accept(file + ": " + e.getMessage());
        }
    }
}
