package fixtrace.app;

import static java.util.Objects.requireNonNullElse;

import fixtrace.experiment.ExperimentFile;
import fixtrace.experiment.Folders;
import fixtrace.experiment.Plan;
import fixtrace.experiment.Result;
import fixtrace.experiment.Runner;
import fixtrace.experiment.Workspace;
import fixtrace.io.Scratch;
import fixtrace.model.InputException;
import fixtrace.replication.Archive;
import fixtrace.replication.Rerun;
import fixtrace.report.ResultsFolder;
import fixtrace.report.Terminal;
import fixtrace.source.file.DataFiles;
import fixtrace.store.OutputFile;
import fixtrace.work.Workers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs experiments, prints them and writes their folder. {@link Pack} writes an archive instead, and {@link Repeat} checks either. */
abstract class ExperimentCommand extends Subcommand {
    @Option(
            names = "--from-source",
            description = "Ignore the bundled features, and compute them from the source data.")
    private boolean fromSource;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write the results (default: out).")
    private Path folder = Path.of("out");

    @Mixin
    private ClusterOption cluster = new ClusterOption();

    abstract List<Plan> plans();

    @Override
    final void run(Workers workers) {
        List<Plan> plans = plans();
        Workspace workspace = workspace(fromSource, workers);
        if (cluster.shard().isPresent()) {
            Runner.share(plans, workspace, cluster.shard().get());
            return;
        }
        ResultsFolder results = new ResultsFolder(folder);
        results.check(plans);
        cluster.submit(err());
        List<String> unexpected = new ArrayList<>();
        Runner.run(plans, workspace, result -> {
            out().println(Terminal.result(result));
            results.write(result);
            unexpected.addAll(result.unexpected());
        });
        err().println("Wrote " + results.page() + ". The folders beside it have the tables as LaTeX and CSV.");
        unexpected.forEach(this::fail);
    }

    @Command(
            name = "reproduce",
            description = "Run the toolkit's experiments, and print the papers' figures beside ours.")
    static final class Reproduce extends ExperimentCommand {
        /** In the order of the papers. */
        static final List<String> PAPERS = List.of("""
                hermes-table3 hermes-table4 hermes-table5 hermes-table6 hermes-apache \
                supbc-table2 supbc-fig5 supbc-fig6 supbc-ablation supbc-table3 supbc-table4 supbc-heuristic supbc-fig7""".split(" "));

        @Parameters(paramLabel = "NAME", description = "Experiments to run (default: both papers).")
        private List<String> names = List.of();

        @Override
        List<Plan> plans() {
            Path experiments = Folders.fromEnvironment().experiments();
            List<String> wanted = names.isEmpty() ? PAPERS : names;
            return wanted.stream()
                    .distinct()
                    .map(name -> ExperimentFile.named(name, experiments))
                    .toList();
        }
    }

    @Command(name = "run", description = "Run an experiment file of your own.")
    static final class Run extends ExperimentCommand {
        @Parameters(paramLabel = "FILE.yaml", description = "The experiment (see docs/experiments.md).")
        private Path file;

        @Override
        List<Plan> plans() {
            return List.of(ExperimentFile.read(file));
        }
    }

    @Command(
            name = "pack",
            description = "Pack an experiment, its features and its results into an archive for 'rerun'.")
    static final class Pack extends Subcommand {
        @Parameters(
                paramLabel = "FILE.yaml|NAME",
                description = "Your experiment file, or one of the toolkit's experiments.")
        private String experiment;

        @Option(names = "--out", paramLabel = "FILE", description = "The archive to write (default: NAME.zip).")
        private @Nullable Path file;

        @Override
        void run(Workers workers) {
            Plan plan = experiment.contains(".")
                    ? ExperimentFile.read(Path.of(experiment))
                    : ExperimentFile.named(experiment, Folders.fromEnvironment().experiments());
            Path zip = requireNonNullElse(file, Path.of(plan.name() + ".zip"));
            OutputFile.check(zip, "zip");
            try (Scratch scratch = new Scratch()) {
                Result result = Archive.pack(plan, workspace(false, workers), scratch.folder(), zip);
                out().println(Terminal.result(result));
                err().println("Wrote " + zip);
                result.unexpected().forEach(this::fail);
            }
        }
    }

    @Command(name = "rerun", description = "Run an archive or a results folder again, and show which figures match.")
    static final class Repeat extends Subcommand {
        @Parameters(
                paramLabel = "ARCHIVE|DIR",
                description = "What 'pack' wrote, a results folder, or one experiment's folder in it.")
        private Path path;

        @Option(
                names = "--from-source",
                description = "For a results folder: compute the features from the source data.")
        private boolean fromSource;

        @Override
        void run(Workers workers) {
            DataFiles.existing(path);
            try (Scratch scratch = new Scratch()) {
                if (Archive.isAt(path)) {
                    archive(workers, scratch.folder());
                } else {
                    folder(workers, scratch.folder());
                }
            }
        }

        private void archive(Workers workers, Path scratch) {
            if (fromSource) {
                throw new InputException(
                        "An archive runs on its own features. Leave out --from-source, or 'run' its experiment file.");
            }
            Rerun rerun = Archive.rerun(path, workers, scratch);
            rerun.figures().stream().filter(Rerun.Fact::matches).forEach(figure -> out().println("matches  " + figure));
            report(path, rerun);
        }

        private void folder(Workers workers, Path scratch) {
            List<Path> experiments = Files.exists(path.resolve(ResultsFolder.PROVENANCE))
                    ? List.of(path)
                    : new ResultsFolder(path).experiments();
            if (experiments.isEmpty()) {
                throw new InputException(path + " holds no results. Give what 'reproduce', 'run' or 'pack' wrote.");
            }
            Workspace workspace = workspace(fromSource, workers);
            experiments.forEach(experiment -> report(experiment, Rerun.of(experiment, workspace, scratch)));
        }

        private void report(Path name, Rerun rerun) {
            List<Rerun.Fact> differing =
                    rerun.figures().stream().filter(figure -> !figure.matches()).toList();
            differing.forEach(figure -> out().println("DIFFERS  " + figure));
            String verdict = rerun.matches() ? "same results" : "DIFFERENT results";
            String predictions = switch (rerun.predictions()) {
                case SAME -> "";
                case DIFFERENT -> ", the predictions differ";
                case NOT_KEPT -> ", no predictions were kept to compare";
            };
            int all = rerun.figures().size();
            print("%s: %s, %d of %d figures match%s", name, verdict, all - differing.size(), all, predictions);
            rerun.causes().forEach(cause -> out().println("  " + cause));
            if (!rerun.build().matches()) {
                String pointer = ". CHANGELOG.md says which figures moved between versions, and why.";
                out().println("  " + rerun.build() + (rerun.matches() ? "" : pointer));
            }
            failed |= !rerun.matches();
        }
    }
}
