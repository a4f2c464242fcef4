package fixtrace.report;

import com.google.common.collect.Collections2;
import com.google.common.io.CharStreams;
import fixtrace.experiment.Claim;
import fixtrace.experiment.ExperimentFile;
import fixtrace.experiment.Mistake;
import fixtrace.experiment.Plan;
import fixtrace.experiment.Result;
import fixtrace.experiment.Score;
import fixtrace.io.AtomicFile;
import fixtrace.io.Checksums;
import fixtrace.io.Columns;
import fixtrace.io.Csv;
import fixtrace.io.FileAccess;
import fixtrace.io.FileLock;
import fixtrace.io.Json;
import fixtrace.io.TextFile;
import fixtrace.model.InputException;
import fixtrace.store.CacheFolder;
import fixtrace.store.Ledger;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/**
 * The folder that a run writes: a subfolder per experiment, and a summary and a page over all of them. Experiments of
 * earlier runs stay in it.
 */
public record ResultsFolder(Path folder) {
    public static final String SUMMARY = "summary.csv";
    public static final String PREDICTIONS = "predictions.csv";
    public static final String EXPERIMENT = "experiment.yaml";
    public static final String PROVENANCE = "provenance.json";
    private static final String PAGE = "index.html";
    private static final String CLAIMS = "claims.json";
    private static final int CLAIMS_FORMAT = 2;
    private static final String SECTION = "section.html";

    /** Refuses now, rather than after the work, if the experiments' results could not be written. */
    public void check(List<Plan> plans) {
        new Ledger(folder).check(List.of(SUMMARY, PAGE));
        for (Plan plan : plans) {
            if (plan.name().equalsIgnoreCase(SUMMARY) || plan.name().equalsIgnoreCase(PAGE)) {
                throw new InputException(
                        "The results folder has a file named " + plan.name() + ". Give the experiment another name.");
            }
            new Ledger(folder).check(List.of(plan.name()));
            Ledger own = new Ledger(folder.resolve(plan.name()));
            own.check(own.names());
        }
    }

    public Path page() {
        return folder.resolve(PAGE);
    }

    /** The subfolders of the experiments that are here in full. */
    public List<Path> experiments() {
        Stream<Path> owned = new Ledger(folder).names().stream().map(folder::resolve);
        return owned.filter(own -> Files.exists(own.resolve(SECTION))).toList();
    }

    /** Runs that share a folder write to it in turn. */
    public void write(Result result) {
        String name = Checksums.of(folder.toAbsolutePath().normalize().toString());
        Path lock = CacheFolder.fromEnvironment().resolve("locks").resolve(name);
        FileAccess.writing("to " + folder + " or to the cache", () -> FileLock.holding(lock, () -> add(result)));
    }

    private void add(Result result) throws IOException {
        String name = result.plan().name();
        Path own = folder.resolve(name);
        Map<String, Consumer<Path>> files = files(result);
        Ledger ledger = new Ledger(own);
        check(List.of(result.plan()));
        refuseToReplaceInputs(result, List.of(folder.resolve(SUMMARY), page()));
        refuseToReplaceInputs(result, ledger.names().stream().map(own::resolve).toList());
        new Ledger(folder).claim(List.of(name));
        ledger.claim(files.keySet());
        files.forEach((file, writer) -> {
            writer.accept(own.resolve(file));
            ledger.sign(List.of(file));
        });
        ledger.delete(Collections2.filter(ledger.names(), file -> !files.containsKey(file)));
        writeOverview();
    }

    private static void refuseToReplaceInputs(Result result, List<Path> replaced) throws IOException {
        for (Path file : replaced) {
            for (Path input : result.inputs()) {
                if (Files.exists(file) && Files.exists(input) && Files.isSameFile(file, input)) {
                    throw new InputException("The results would replace " + file
                            + ", which the experiment reads. Copy it elsewhere, or choose another folder with --out.");
                }
            }
        }
    }

    private void writeOverview() throws IOException {
        List<ResultsPage.Section> sections = new ArrayList<>();
        StringBuilder summary = new StringBuilder();
        for (Path experiment : experiments()) {
            sections.add(new ResultsPage.Section(
                    experiment.getFileName().toString(), text(experiment.resolve(SECTION)), claims(experiment)));
            String rows = text(experiment.resolve(SUMMARY));
            summary.append(summary.isEmpty() ? rows : rows.substring(rows.indexOf('\n') + 1));
        }
        Ledger ledger = new Ledger(folder);
        ledger.claim(List.of(SUMMARY, PAGE));
        AtomicFile.write(folder.resolve(SUMMARY), summary.toString());
        AtomicFile.write(page(), ResultsPage.of(sections));
        ledger.sign(List.of(SUMMARY, PAGE));
    }

    /** The file {@code claims.json}. */
    record Claims(int format, List<Claim.Checked> claims) {}

    /** Version 0.1.0 wrote no such file: its verdicts are in its section alone. */
    private static List<Claim.Checked> claims(Path experiment) {
        Path file = experiment.resolve(CLAIMS);
        if (!Files.exists(file)) {
            return List.of();
        }
        Claims stored = TextFile.read(file, reader -> Json.MAPPER.readValue(reader, Claims.class));
        FileAccess.checkFormat(file, Math.max(1, stored.format()), CLAIMS_FORMAT);
        return stored.claims();
    }

    private static Map<String, Consumer<Path>> files(Result result) {
        Map<String, Consumer<Path>> files = new LinkedHashMap<>();
        List<Figure> figures = Figures.asked(result);
        List<String> pictures = new ArrayList<>();
        for (Figure figure : figures) {
            String name = "figure-" + (pictures.size() + 1);
            pictures.add(name + ".png");
            for (String format : List.of("svg", "pdf", "png")) {
                byte[] picture = figure.encode(format);
                files.put(name + "." + format, file -> AtomicFile.write(file, out -> out.write(picture)));
            }
        }
        files.put("tables.md", file -> AtomicFile.write(file, ResultsPage.markdown(result, pictures)));
        files.put("tables.tex", file -> AtomicFile.write(file, Latex.table(result)));
        List<Table> tables = result.tables();
        for (int i = 0; i < tables.size(); i++) {
            Table table = tables.get(i);
            files.put(tableFile(i), file -> Csv.write(table, file));
        }
        files.put(SUMMARY, file -> Csv.write(summary(result), file));
        files.put(EXPERIMENT, file -> AtomicFile.write(file, ExperimentFile.yaml(result.plan())));
        files.put(PROVENANCE, file -> AtomicFile.write(file, Json.pretty(result.provenance())));
        List<Mistake> mistakes = result.mistakes();
        if (mistakes.stream().anyMatch(mistake -> !mistake.diff().isEmpty())) {
            files.put("errors.csv", file -> Csv.write(Mistake.columns(mistakes).table(), file));
            String page = ResultsPage.errors(result.plan().title(), mistakes);
            files.put("errors.html", file -> AtomicFile.write(file, page));
        }
        List<String> linked = List.copyOf(files.keySet());
        Table predictions = result.predictions();
        if (predictions.columnCount() > 0) {
            files.put(PREDICTIONS, file -> Csv.write(predictions, file));
        }
        String section = ResultsPage.section(result, figures, linked);
        files.put(CLAIMS, file -> AtomicFile.write(file, Json.pretty(new Claims(CLAIMS_FORMAT, result.verdicts()))));
        files.put(SECTION, file -> AtomicFile.write(file, section));
        return files;
    }

    static String tableFile(int position) {
        return "table-" + (position + 1) + ".csv";
    }

    /** The rows of {@link #SUMMARY}. */
    public static Table summary(Result result) {
        var columns = new Columns<>("summary", result.scores())
                .text("experiment", score -> result.plan().name());
        Score.COORDINATES.forEach(coordinate -> columns.text(coordinate, score -> score.get(coordinate)));
        return columns.number("value", Score::value)
                .text("paper", Score::paper)
                .number("low", score -> score.interval().low())
                .number("high", score -> score.interval().high())
                .table();
    }

    private static String text(Path file) {
        return TextFile.read(file, CharStreams::toString);
    }
}
