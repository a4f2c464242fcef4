package fixtrace.labels;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.MoreFiles;
import fixtrace.io.Json;
import fixtrace.io.TextFile;
import fixtrace.io.YamlFile;
import fixtrace.model.InputException;
import fixtrace.plugin.PlainValues;
import fixtrace.source.file.DataFiles;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads OSV records from files, folders and zips. A file that cannot be read is listed, and the others go on. */
public final class OsvFiles {
    private final List<Advisory> advisories = new ArrayList<>();
    private final Consumer<String> leftOut;

    private OsvFiles(Consumer<String> leftOut) {
        this.leftOut = leftOut;
    }

    public static List<Advisory> read(List<Path> sources, Consumer<String> leftOut) {
        OsvFiles files = new OsvFiles(leftOut);
        for (Path source : sources) {
            files.read(DataFiles.existing(source));
        }
        return files.advisories;
    }

    private void read(Path path) {
        try {
            String extension = MoreFiles.getFileExtension(path).toLowerCase(Locale.ROOT);
            switch (Files.isDirectory(path) ? "/" : extension) {
                case "/" -> readFolder(path);
                case "zip" -> {
                    try (FileSystem zip = FileSystems.newFileSystem(path)) {
                        readFolder(zip.getPath("/"));
                    }
                }
                case "json" -> add(TextFile.read(path, OsvFiles::allTrees), path);
                case "yaml", "yml" -> add(Json.MAPPER.valueToTree(PlainValues.of(YamlFile.read(path))), path);
                default -> leftOut.accept(path + ": not a .json, .yaml or .zip file");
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

    private static JsonNode allTrees(Reader text) throws IOException {
        var trees = Json.MAPPER.readValues(Json.MAPPER.createParser(text), JsonNode.class);
        return Json.MAPPER.createArrayNode().addAll(trees.readAll());
    }

    /** A file may also hold lists of records, as the answers of OSV's API do. */
    private void add(JsonNode tree, Path file) {
        JsonNode records = tree.has("vulns") ? tree.get("vulns") : tree;
        if (records.isArray() && !records.isEmpty()) {
            records.forEach(record -> add(record, file));
        } else if (records.path("id").isTextual()
                && !records.path("id").asText().isBlank()) {
            advisories.add(new Advisory(records));
        } else {
            leftOut.accept(file + ": not an OSV record, since it has no id");
        }
    }
}
