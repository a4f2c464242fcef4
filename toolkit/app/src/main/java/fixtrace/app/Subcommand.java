package fixtrace.app;

import com.google.errorprone.annotations.FormatMethod;
import fixtrace.experiment.Folders;
import fixtrace.experiment.Workspace;
import fixtrace.io.Text;
import fixtrace.plugin.Registry;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Skip;
import fixtrace.work.Workers;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** What every subcommand has: the two output streams, the common options and an exit status. */
abstract class Subcommand implements Callable<Integer> {
    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec;

    private final List<Workspace> opened = new ArrayList<>();

    /** The work failed, or a result is out of range. The exit status will tell of it. */
    boolean failed;

    abstract void run(Workers workers);

    @Override
    public final Integer call() {
        Main common = (Main) spec.root().userObject();
        try {
            common.plugins.forEach(Registry::load);
            run(new Workers(common.threads, new ProgressBars(err())));
            return failed ? Main.FAILED : 0;
        } finally {
            opened.forEach(Workspace::close);
        }
    }

    /** A workspace on the environment's folders. It is closed when the command ends. */
    final Workspace workspace(boolean fromSource, Workers workers) {
        Workspace workspace = new Workspace(Folders.fromEnvironment(), fromSource, workers);
        opened.add(workspace);
        return workspace;
    }

    final void reportSkipped(GitRepository repository) {
        repository.unfollowedReplacements().ifPresent(err()::println);
        if (!repository.skipped().isEmpty()) {
            String skipped = Skip.describe(repository.skipped());
            err().println("Changes in " + repository.name() + " whose lines were not read: " + skipped + ".");
            Skip.remedies(repository.skipped()).forEach(err()::println);
        }
    }

    /** Says what went wrong, and lets the work go on. */
    final void fail(String problem) {
        err().println("fixtrace: " + problem);
        failed = true;
    }

    /** Prints a line of results. */
    @FormatMethod
    final void print(String format, Object... values) {
        out().println(Text.format(format, values));
    }

    /** Prints a line on standard error. */
    @FormatMethod
    final void remark(String format, Object... values) {
        err().println(Text.format(format, values));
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
