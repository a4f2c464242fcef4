package fixtrace.app;

import fixtrace.experiment.Dataset;
import fixtrace.experiment.Matrix;
import fixtrace.experiment.Workspace;
import fixtrace.io.YamlFile;
import fixtrace.learn.Split;
import fixtrace.learn.system.Classifier;
import fixtrace.plugin.Part;
import fixtrace.work.Workers;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Write a system's views of a dataset as ARFF or LIBSVM.")
final class ExportCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "DATASET", description = "Such as sap, or '{use: own, labels: mine.csv}'.")
    private String dataset;

    @Parameters(index = "1", paramLabel = "SYSTEM", description = "Such as '{use: hermes, views: [message]}'.")
    private String system;

    @Parameters(index = "2", paramLabel = "FILE", description = "Ending in .arff or .libsvm.")
    private Path file;

    @Option(names = "--split", paramLabel = "PART", description = "The folds to list (default: twins).")
    private String split = "twins";

    @Override
    int run(Workers workers) {
        Part<Dataset> data = Dataset.KIND.read(YamlFile.parse(dataset));
        Part<Classifier> named = data.get().systems().read(YamlFile.parse(system));
        Workspace workspace = workspace(false, workers);
        new Matrix(data, named, workspace).write(file, Split.KIND.read(YamlFile.parse(split)));
        remark("Wrote %s, with .rows.csv and .terms.csv beside it", file);
        return 0;
    }
}
