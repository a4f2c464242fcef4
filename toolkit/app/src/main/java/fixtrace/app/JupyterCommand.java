package fixtrace.app;

import static java.util.Objects.requireNonNullElse;

import fixtrace.bert.Encoder;
import fixtrace.example.ExampleProject;
import fixtrace.experiment.Folders;
import fixtrace.model.InputException;
import fixtrace.notebook.jupyter.Course;
import fixtrace.notebook.jupyter.Jupyter;
import fixtrace.store.Manifest;
import fixtrace.work.Workers;
import java.awt.GraphicsEnvironment;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that start Jupyter, with their choice of kernel. */
abstract class JupyterCommand extends Subcommand {
    @Option(names = "--ijava", paramLabel = "JAR", description = "The jar of the IJava or JJava kernel to use.")
    private @Nullable Path jar;

    final Jupyter start(Workers workers) {
        return Jupyter.start(Folders.fromEnvironment(), Optional.ofNullable(jar), workers.threads(), err());
    }

    @Command(
            name = "setup",
            description = "Check the prerequisites, and fetch all that the notebooks need to run offline.")
    static final class Setup extends JupyterCommand {
        @Override
        void run(Workers workers) {
            step("JDK", Setup::jdk);
            step("Fonts", Setup::fonts);
            step("Bundle", () -> Manifest.verify(Folders.fromEnvironment().bundle()) + " files are whole");
            step("Example project", () -> ExampleProject.folder().toString());
            step("Jupyter", () -> {
                start(workers).close();
                return "installed";
            });
            step("BERT", () -> {
                Encoder.load(Encoder.DEFAULT).embed(List.of("ready"), workers);
                return Encoder.DEFAULT + ", on PyTorch";
            });
        }

        private void step(String name, Supplier<String> step) {
            try {
                print("ok      %s: %s", name, step.get());
            } catch (InputException | UncheckedIOException e) {
                print("FAILED  %s: %s", name, String.valueOf(e.getMessage()));
                failed = true;
            }
        }

        private static String jdk() {
            if (ModuleLayer.boot().findModule("jdk.jshell").isEmpty()) {
                throw new InputException(
                        "this Java has no JShell, which notebooks run on. Install a full JDK, 17 or later.");
            }
            return Runtime.version().toString();
        }

        private static String fonts() {
            try {
                return GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames().length
                        + " families";
            } catch (RuntimeException | LinkageError | InternalError e) { // each JDK fails in its own way
                throw new InputException(
                        "Java finds no font to draw charts with. Install fontconfig and a font, such as fonts-dejavu-core.",
                        e);
            }
        }
    }

    @Command(name = "lab", description = "Open JupyterLab on the notebooks, with the Java kernel ready.")
    static final class Lab extends JupyterCommand {
        @Option(names = "--dir", paramLabel = "DIR", description = "Work on your own copy of the course, kept here.")
        private @Nullable Path copy;

        @Parameters(
                paramLabel = "ARG",
                description = "Arguments for JupyterLab, after --, such as -- --port=8890 --no-browser.")
        private List<String> arguments = List.of();

        @Override
        void run(Workers workers) {
            Path course = Folders.fromEnvironment().notebooks();
            if (copy != null) {
                Course.copy(course, copy);
            }
            try (Jupyter jupyter = start(workers)) {
                failed = !jupyter.lab(requireNonNullElse(copy, course).toAbsolutePath(), arguments);
            }
        }
    }

    @Command(
            name = "notebooks",
            description = "Execute notebooks without a browser; stop at the first cell that fails.")
    static final class Notebooks extends JupyterCommand {
        @Option(names = "--save", description = "Store the new output in the notebooks.")
        private boolean save;

        @Option(names = "--solutions", description = "Also check that the solutions solve each notebook's exercises.")
        private boolean solutions;

        @Parameters(paramLabel = "FILE", description = "Notebooks, or folders of them (default: notebooks).")
        private List<Path> paths = List.of();

        @Override
        void run(Workers workers) {
            List<Path> given =
                    paths.isEmpty() ? List.of(Folders.fromEnvironment().notebooks()) : paths;
            List<Path> notebooks = given.stream()
                    .flatMap(path -> Course.notebooks(path).stream())
                    .toList();
            try (Jupyter jupyter = start(workers)) {
                for (Path notebook : notebooks) {
                    if (!jupyter.execute(notebook, save, solutions)) {
                        failed = true;
                        return;
                    }
                    out().println("ok " + notebook);
                }
            }
        }
    }
}
