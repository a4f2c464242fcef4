package fixtrace.app;

import fixtrace.experiment.Workspace;
import fixtrace.io.Scratch;
import fixtrace.model.InputException;
import fixtrace.replication.Archive;
import fixtrace.replication.Rerun;
import fixtrace.report.ResultsFolder;
import fixtrace.source.file.DataFiles;
import fixtrace.work.Workers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "rerun", description = "Run an archive or a results folder again, and show which figures match.")
final class RerunCommand extends Subcommand {
    @Parameters(
            paramLabel = "ARCHIVE|DIR",
            description = "What 'pack' wrote, a results folder, or one experiment's folder in it.")
    private Path path;

    @Option(names = "--from-source", description = "For a results folder: compute the features from the source data.")
    private boolean fromSource;

    @Override
    int run(Workers workers) {
        DataFiles.existing(path);
        try (Scratch scratch = new Scratch()) {
            boolean same = Archive.isAt(path) ? archive(workers, scratch.folder()) : folder(workers, scratch.folder());
            return same ? 0 : FAILED;
        }
    }

    private boolean archive(Workers workers, Path scratch) {
        if (fromSource) {
            throw new InputException(
                    "An archive runs on its own features. Leave out --from-source, or 'run' its experiment file.");
        }
        Rerun rerun = Archive.rerun(path, workers, scratch);
        rerun.figures().stream().filter(Rerun.Fact::matches).forEach(figure -> out().println("matches  " + figure));
        return report(path, rerun);
    }

    private boolean folder(Workers workers, Path scratch) {
        List<Path> experiments = Files.exists(path.resolve(ResultsFolder.PROVENANCE))
                ? List.of(path)
                : new ResultsFolder(path).experiments();
        if (experiments.isEmpty()) {
            throw new InputException(path + " holds no results. Give what 'reproduce', 'run' or 'pack' wrote.");
        }
        Workspace workspace = workspace(fromSource, workers);
        boolean same = true;
        for (Path experiment : experiments) {
            same &= report(experiment, Rerun.of(experiment, workspace, scratch));
        }
        return same;
    }

    private boolean report(Path name, Rerun rerun) {
        List<Rerun.Fact> differing =
                rerun.figures().stream().filter(figure -> !figure.matches()).toList();
        differing.forEach(figure -> out().println("DIFFERS  " + figure));
        out().println(name + ": " + (rerun.matches() ? "same results" : "DIFFERENT results") + ", "
                + (rerun.figures().size() - differing.size()) + " of "
                + rerun.figures().size() + " figures match"
                + switch (rerun.predictions()) {
                    case SAME -> "";
                    case DIFFERENT -> ", the predictions differ";
                    case NOT_KEPT -> ", no predictions were kept to compare";
                });
        rerun.causes().forEach(cause -> out().println("  " + cause));
        if (!rerun.build().matches()) {
            String pointer = ". CHANGELOG.md says which figures moved between versions, and why.";
            out().println("  " + rerun.build() + (rerun.matches() ? "" : pointer));
        }
        return rerun.matches();
    }
}
