package fixtrace.app;

import fixtrace.experiment.Folders;
import fixtrace.io.Csv;
import fixtrace.io.Text;
import fixtrace.labels.Advisory;
import fixtrace.labels.Labelling;
import fixtrace.labels.OsvFiles;
import fixtrace.model.InputException;
import fixtrace.report.TableFile;
import fixtrace.store.OutputFile;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tech.tablesaw.api.Table;

@Command(name = "labels", description = "Turn OSV advisories into a labels file for the dataset own.")
final class LabelsCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "OSV", description = "JSON or YAML records: files, folders or zips.")
    private List<Path> sources = List.of();

    @Option(names = "--others", paramLabel = "N", description = "Other commits for each fix (default: 10).")
    private int others = 10;

    @Option(names = "--seed", paramLabel = "N", description = "Draws other commits.")
    private long seed = 1;

    @Option(names = "--out", required = true, paramLabel = "FILE.csv", description = "The file to write.")
    private Path file = Path.of("");

    @Override
    int run(Workers workers) {
        if (others < 0) {
            throw new InputException("--others must be 0 or more, not " + others + ".");
        }
        if (!TableFile.extension(file).equals("csv")) {
            throw new InputException("Cannot write " + file + ". End its name in .csv.");
        }
        OutputFile.check(file);
        Consumer<String> leftOut = reason -> err().println("Left out: " + Text.printable(reason));
        List<Advisory> advisories = OsvFiles.read(sources, leftOut);
        Table labels = new Labelling(Folders.fromEnvironment(), others, seed, workers, leftOut).of(advisories);
        if (labels.isEmpty()) {
            throw new InputException(
                    "No fix was found. The records must name commits, of repositories that are in FIXTRACE_CLONES or can be cloned.");
        }
        OutputFile.write(file, to -> Csv.write(labels, to), err()::println);
        int fixes = labels.booleanColumn("label").countTrue();
        remark(
                "Wrote %,d fixes and %,d other commits of %d repositories to %s",
                fixes, labels.rowCount() - fixes, labels.stringColumn("repo").countUnique(), file);
        Set<String> withoutRow = new TreeSet<>();
        advisories.forEach(advisory -> withoutRow.add(advisory.id()));
        int read = withoutRow.size();
        labels.stringColumn("advisory")
                .forEach(ids -> List.of(ids.split(" ", -1)).forEach(withoutRow::remove));
        remark("%,d of the %,d advisories give no row.", withoutRow.size(), read);
        return 0;
    }
}
