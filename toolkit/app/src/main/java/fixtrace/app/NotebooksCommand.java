package fixtrace.app;

import fixtrace.experiment.Folders;
import fixtrace.notebook.jupyter.Course;
import fixtrace.notebook.jupyter.Jupyter;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "notebooks", description = "Execute notebooks without a browser; stop at the first cell that fails.")
final class NotebooksCommand extends Subcommand {
    @Mixin
    private KernelOption kernel = new KernelOption();

    @Option(names = "--save", description = "Store the new output in the notebooks.")
    private boolean save;

    @Option(names = "--solutions", description = "Also check that the solutions solve each notebook's exercises.")
    private boolean solutions;

    @Parameters(paramLabel = "FILE", description = "Notebooks, or folders of them (default: notebooks).")
    private List<Path> paths = List.of();

    @Override
    int run(Workers workers) {
        Folders folders = Folders.fromEnvironment();
        List<Path> notebooks = (paths.isEmpty() ? List.of(folders.notebooks()) : paths)
                .stream().flatMap(path -> Course.notebooks(path).stream()).toList();
        try (Jupyter jupyter = kernel.start(folders, workers, err())) {
            for (Path notebook : notebooks) {
                if (!jupyter.execute(
                        notebook, save, solutions ? Optional.of(Course.solutions(notebook)) : Optional.empty())) {
                    return FAILED;
                }
                out().println("ok " + notebook);
            }
        }
        return 0;
    }
}
