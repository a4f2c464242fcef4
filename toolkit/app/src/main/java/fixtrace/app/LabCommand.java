package fixtrace.app;

import static java.util.Objects.requireNonNullElse;

import fixtrace.experiment.Folders;
import fixtrace.notebook.jupyter.Course;
import fixtrace.notebook.jupyter.Jupyter;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "lab", description = "Open JupyterLab on the notebooks, with the Java kernel ready.")
final class LabCommand extends Subcommand {
    @Mixin
    private KernelOption kernel = new KernelOption();

    @Option(names = "--dir", paramLabel = "DIR", description = "Work on your own copy of the course, kept here.")
    private @Nullable Path copy;

    @Parameters(
            paramLabel = "ARG",
            description = "Arguments for JupyterLab, after --, such as -- --port=8890 --no-browser.")
    private List<String> arguments = List.of();

    @Override
    int run(Workers workers) {
        Folders folders = Folders.fromEnvironment();
        if (copy != null) {
            Course.copy(folders.notebooks(), copy);
        }
        try (Jupyter jupyter = kernel.start(folders, workers, err())) {
            return jupyter.lab(requireNonNullElse(copy, folders.notebooks()).toAbsolutePath(), arguments) ? 0 : FAILED;
        }
    }
}
