package fixtrace.notebook.jupyter;

import com.google.common.collect.Lists;
import fixtrace.experiment.Folders;
import fixtrace.io.AtomicFile;
import fixtrace.io.Json;
import fixtrace.io.Resource;
import fixtrace.io.Scratch;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Jupyter with the toolkit's kernel. The kernel is registered for this one use, not in the user's own Jupyter. */
public record Jupyter(Path python, Scratch specs) implements AutoCloseable {
    private static final String KERNEL_NAME = "fixtrace";

    /** Installs what is missing, and says which kernel is in use. */
    public static Jupyter start(Folders folders, Optional<Path> chosenJar, int threads, PrintWriter log) {
        Optional<Kernel> chosen = chosenJar.map(Kernel::in);
        Installation installation = Installation.in(folders.cache(), log);
        Path jar = chosenJar.orElse(installation.kernelJar());
        Kernel kernel = chosen.orElseGet(() -> Kernel.in(jar));
        log.println("Kernel: " + kernel.title() + " (" + jar + ")");
        Scratch specs = new Scratch();
        Path spec = specs.folder().resolve("kernels/" + KERNEL_NAME + "/kernel.json");
        AtomicFile.write(spec, Json.pretty(kernel.spec(jar, folders.home(), threads)));
        return new Jupyter(installation.python(), specs);
    }

    /** Runs JupyterLab until it is shut down. */
    public boolean lab(Path notebooks, List<String> arguments) {
        List<String> all = Lists.newArrayList("-I", "-m", "jupyterlab", "--ServerApp.root_dir=" + notebooks);
        all.add("--MappingKernelManager.default_kernel_name=" + KERNEL_NAME);
        all.addAll(arguments);
        return python(all);
    }

    /** Executes a notebook; false if a cell fails, or if its solutions are to be checked and do not solve its exercises. */
    public boolean execute(Path notebook, boolean save, boolean checkSolutions) {
        Path script = specs.folder().resolve("execute.py");
        AtomicFile.write(script, Resource.text(Jupyter.class, "execute.py"));
        List<String> arguments = Lists.newArrayList(
                script.toString(), KERNEL_NAME, notebook.toAbsolutePath().toString(), save ? "save" : "discard");
        if (checkSolutions) {
            arguments.add(Course.solutions(notebook).toString());
        }
        return python(arguments);
    }

    private boolean python(List<String> arguments) {
        ProcessBuilder process = new ProcessBuilder(python.toString()).inheritIO();
        process.command().addAll(arguments);
        process.environment()
                .merge("JUPYTER_PATH", specs.folder().toString(), (theirs, ours) -> ours + File.pathSeparator + theirs);
        return Programs.succeeds(process);
    }

    @Override
    public void close() {
        specs.close();
    }
}
