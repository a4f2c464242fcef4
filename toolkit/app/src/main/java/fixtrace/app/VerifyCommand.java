package fixtrace.app;

import fixtrace.experiment.Folders;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.origin.BundleCheck;
import fixtrace.io.Scratch;
import fixtrace.model.InputException;
import fixtrace.work.Workers;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "verify", description = "Recompute a sample of the bundle from the clones in FIXTRACE_CLONES.")
final class VerifyCommand extends Subcommand {
    /** See {@link BundleCheck#LEAST_COSINE}. */
    private static final double TOLERATED_SHARE = 0.05;

    @Option(names = "--sample", paramLabel = "N", description = "How many commits, and how many pairs (default: 200).")
    private int count = 200;

    @Option(names = "--seed", paramLabel = "N", description = "Draws another sample.")
    private long seed = 1;

    @Override
    int run(Workers workers) {
        Folders folders = Folders.fromEnvironment();
        List<BundleCheck.Compared> sample;
        try (Scratch empty = new Scratch()) {
            // With no source data and no cache, all is read from the bundle.
            Folders bundleOnly = new Folders(folders.home(), empty.folder(), empty.folder(), folders.clones());
            sample = BundleCheck.sample(new Workspace(bundleOnly, false, workers), Math.max(1, count), seed);
        }
        if (sample.isEmpty()) {
            throw new InputException("No repository of the bundle has a clone in " + folders.clones()
                    + ". Clone one there, such as apache/tika, or run './fixtrace data get clones'.");
        }
        sample.stream()
                .filter(row -> !row.equal())
                .forEach(row -> print("%s %s differs: cosine %.3f", row.repo(), row.ids(), row.cosine()));
        long far = sample.stream()
                .filter(row -> row.cosine() < BundleCheck.LEAST_COSINE)
                .count();
        long repos = sample.stream().map(BundleCheck.Compared::repo).distinct().count();
        long equal = sample.stream().filter(BundleCheck.Compared::equal).count();
        print("%d rows of %d repositories: %d equal, %d far apart.", sample.size(), repos, equal, far);
        return far > TOLERATED_SHARE * sample.size() ? FAILED : 0;
    }
}
