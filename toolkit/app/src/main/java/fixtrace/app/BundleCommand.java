package fixtrace.app;

import static java.util.Objects.requireNonNullElse;

import fixtrace.experiment.ExperimentFile;
import fixtrace.experiment.Folders;
import fixtrace.experiment.Plan;
import fixtrace.experiment.Runner;
import fixtrace.store.Manifest;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "bundle", description = "Write the bundle of features from the source data.")
final class BundleCommand extends Subcommand {
    private static final long MOST_BYTES = 25_000_000;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write it (default: experiments/data).")
    private @Nullable Path folder;

    @Override
    int run(Workers workers) {
        Folders folders = Folders.fromEnvironment();
        List<Plan> plans = ExperimentFile.all(folders.experiments()).stream()
                .filter(Plan::isBundled)
                .toList();
        Manifest manifest =
                Runner.bundle(plans, workspace(true, workers), requireNonNullElse(folder, folders.bundle()));
        long bytes = manifest.stages().stream().mapToLong(Manifest.Entry::bytes).sum();
        print("%d stages, %.1f MB", manifest.stages().size(), bytes / 1e6);
        if (bytes > MOST_BYTES) {
            err().println(
                            "fixtrace: the bundle is over 25 MB. Move bulky variants out of experiments/ before committing it.");
            return FAILED;
        }
        return 0;
    }
}
