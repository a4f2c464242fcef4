package fixtrace.replication;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Lists;
import fixtrace.io.AtomicFile;
import fixtrace.io.Json;
import fixtrace.plugin.Part;
import fixtrace.plugin.PlainValues;
import fixtrace.plugin.Redaction;
import fixtrace.report.TableFile;
import fixtrace.source.file.CsvFile;
import fixtrace.source.git.Locations;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;

/** What an archive calls the user's files, and its copies of those that parts read. A copy has only what its reader needs. */
final class PackedFiles {
    /** Of a table's other columns, only those of numbers are kept. */
    private static final Set<String> READ_BY_NAME = Set.of("repo", "commit", "issue", "score", "predicted", "split");

    /** However a spreadsheet writes it: with no letter but that of an exponent. */
    private static final Pattern NUMBER = Pattern.compile("[\\P{L}eE]*");

    private final Path base;
    private final Path folder;
    private final Consumer<String> log;
    private final Map<Path, String> names = new HashMap<>();

    /** The experiment's paths start at {@code base} for its author, and at {@code folder} in the archive. */
    PackedFiles(Path base, Path folder, Consumer<String> log) {
        this.base = base;
        this.folder = folder;
        this.log = log;
    }

    /** A name that does not tell where the author keeps the file. */
    synchronized String nameOf(Path path) {
        String name = names.getOrDefault(path, PlainValues.path(base, path));
        if (!name.startsWith("./")) {
            name = "./outside/" + (names.size() + 1) + "/"
                    + Path.of(Redaction.of(name)).getFileName();
            names.put(path, name);
        }
        return name;
    }

    /** Copies each file for its reader, and returns where to. */
    synchronized Map<Path, Path> copy(Map<Path, Part<?>> readers) {
        Map<Path, Path> copies = new HashMap<>();
        readers.forEach((file, reader) -> {
            String name = "./files/" + (copies.size() + 1) + "/" + file.getFileName();
            Path copy = folder.resolve(name).normalize();
            Uncheck.run(() -> copy(file, reader, copy));
            names.put(copy, name);
            copies.put(file, copy);
        });
        return copies;
    }

    private void copy(Path file, Part<?> reader, Path copy) throws IOException {
        if (!reader.isBuiltIn()) {
            log.accept("The archive holds " + file + " as it is, since the plug-in " + reader.name() + " reads it.");
        }
        if (Files.isDirectory(file)) {
            FileUtils.copyDirectory(
                    file.toFile(), copy.toFile(), entry -> !entry.getName().equals(".git"));
        } else if (!reader.isBuiltIn()) {
            FileUtils.copyFile(file.toFile(), copy.toFile());
        } else if (reader.settings().containsKey("model")) {
            copyModel(file, copy);
        } else {
            copyTable(file, copy);
        }
    }

    /** A model of 0.2.0 or before may name its author's folders and passwords. */
    private static void copyModel(Path file, Path copy) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            ObjectNode model = (ObjectNode) Json.MAPPER.readTree(in);
            Object provenance = Json.MAPPER.treeToValue(model.path("provenance"), Object.class);
            model.putPOJO("provenance", Redaction.ofAll(provenance));
            AtomicFile.write(copy, out -> Json.MAPPER.writeValue(new GZIPOutputStream(out), model));
        }
    }

    private static void copyTable(Path file, Path copy) {
        List<CsvFile.Line> lines = CsvFile.read(file, "repo|repository", "commit");
        List<String> header = lines.get(0).header();
        List<Integer> kept = new ArrayList<>();
        for (int column = 0; column < header.size(); column++) {
            if (READ_BY_NAME.contains(header.get(column)) || holdsNumbers(lines, column)) {
                kept.add(column);
            }
        }
        AtomicFile.write(copy, raw -> {
            OutputStream out = TableFile.extension(copy).equals("gz") ? new GZIPOutputStream(raw) : raw;
            try (CSVPrinter table = CSVFormat.DEFAULT.print(new OutputStreamWriter(out, UTF_8))) {
                table.printRecord(Lists.transform(kept, header::get));
                for (CsvFile.Line line : lines) {
                    table.printRecord(Lists.transform(kept, column -> shown(line, column)));
                }
            }
        });
    }

    private static boolean holdsNumbers(List<CsvFile.Line> lines, int column) {
        return lines.stream().map(line -> line.cell(column)).allMatch(NUMBER.asMatchPredicate());
    }

    private static String shown(CsvFile.Line line, int column) {
        String cell = line.cell(column);
        return line.header().get(column).equals("repo") ? Locations.shown(cell) : Redaction.of(cell);
    }
}
