package fixtrace.app;

import fixtrace.experiment.Folders;
import fixtrace.experiment.Plan;
import fixtrace.experiment.Runner;
import fixtrace.experiment.Workspace;
import fixtrace.report.ResultsFolder;
import fixtrace.report.Terminal;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs experiments, prints them and writes their folder. */
abstract class ExperimentCommand extends Subcommand {
    @Option(
            names = "--from-source",
            description = "Ignore the bundled features, and compute them from the source data.")
    private boolean fromSource;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write the results (default: out).")
    private Path folder = Path.of("out");

    @Mixin
    private ClusterOption cluster = new ClusterOption();

    abstract List<Plan> plans(Folders folders);

    @Override
    final int run(Workers workers) {
        Folders folders = Folders.fromEnvironment();
        List<Plan> plans = plans(folders);
        Workspace workspace = workspace(fromSource, workers);
        if (cluster.shard().isPresent()) {
            Runner.share(plans, workspace, cluster.shard().get());
            return 0;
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
        return reportUnexpected(unexpected);
    }
}
