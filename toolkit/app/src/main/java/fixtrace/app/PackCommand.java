package fixtrace.app;

import static java.util.Objects.requireNonNullElse;

import fixtrace.experiment.ExperimentFile;
import fixtrace.experiment.Folders;
import fixtrace.experiment.Plan;
import fixtrace.experiment.Result;
import fixtrace.io.Scratch;
import fixtrace.model.InputException;
import fixtrace.replication.Archive;
import fixtrace.report.TableFile;
import fixtrace.report.Terminal;
import fixtrace.store.OutputFile;
import fixtrace.work.Workers;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "pack", description = "Pack an experiment, its features and its results into an archive for 'rerun'.")
final class PackCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE.yaml|NAME",
            description = "Your experiment file, or one of the toolkit's experiments.")
    private String experiment;

    @Option(names = "--out", paramLabel = "FILE", description = "The archive to write (default: NAME.zip).")
    private @Nullable Path file;

    @Override
    int run(Workers workers) {
        Folders folders = Folders.fromEnvironment();
        Plan plan = experiment.contains(".")
                ? ExperimentFile.read(Path.of(experiment))
                : ExperimentFile.named(experiment, folders.experiments());
        Path zip = requireNonNullElse(file, Path.of(plan.name() + ".zip"));
        if (!TableFile.extension(zip).equals("zip")) {
            throw new InputException("Cannot write " + zip + ". End its name in .zip.");
        }
        OutputFile.check(zip);
        try (Scratch scratch = new Scratch()) {
            Result result = Archive.pack(plan, workspace(false, workers), scratch.folder(), zip);
            out().println(Terminal.result(result));
            err().println("Wrote " + zip);
            return reportUnexpected(result.unexpected());
        }
    }
}
