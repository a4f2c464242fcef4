package fixtrace.app;

import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Skip;
import fixtrace.work.Workers;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import tech.tablesaw.api.Table;

/** What every subcommand has: the two output streams and the common options. */
abstract class Subcommand implements Callable<Integer> {
    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec;

    /** Does the work, and returns the exit status. */
    abstract int run(Workers workers);

    @Override
    public final Integer call() {
        // The first table makes Tablesaw search the class path, which takes half a second. A core is idle now.
        new Thread(Table::create).start();
        return run(((Main) spec.root().userObject()).common().start(new ProgressBars(err())));
    }

    final void reportSkipped(GitRepository repository) {
        repository.unfollowedReplacements().ifPresent(err()::println);
        if (!repository.skipped().isEmpty()) {
            String skipped = Skip.describe(repository.skipped());
            err().println("Changes in " + repository.name() + " whose lines were not read: " + skipped + ".");
            Skip.remedies(skipped).forEach(err()::println);
        }
    }

    /** Names the scores that are outside their expected ranges, and returns the exit status. */
    final int reportUnexpected(List<String> unexpected) {
        unexpected.forEach(problem -> err().println("fixtrace: " + problem));
        return unexpected.isEmpty() ? 0 : Main.FAILED;
    }

    /** For results. */
    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    /** For progress and warnings. */
    final PrintWriter err() {
        return spec.commandLine().getErr();
    }
}
