package fixtrace.app;

import fixtrace.experiment.Folders;
import fixtrace.notebook.jupyter.Jupyter;
import fixtrace.work.Workers;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The choice of kernel. */
final class KernelOption {
    @Option(names = "--ijava", paramLabel = "JAR", description = "The jar of the IJava or JJava kernel to use.")
    private @Nullable Path jar;

    Jupyter start(Folders folders, Workers workers, PrintWriter log) {
        return Jupyter.start(folders, Optional.ofNullable(jar), workers.threads(), log);
    }
}
