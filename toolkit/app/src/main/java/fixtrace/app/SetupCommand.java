package fixtrace.app;

import fixtrace.bert.Encoder;
import fixtrace.example.ExampleProject;
import fixtrace.experiment.Folders;
import fixtrace.model.InputException;
import fixtrace.store.Manifest;
import fixtrace.work.Workers;
import java.awt.GraphicsEnvironment;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "setup", description = "Check the prerequisites, and fetch all that the notebooks need to run offline.")
final class SetupCommand extends Subcommand {
    @Mixin
    private KernelOption kernel = new KernelOption();

    @Override
    int run(Workers workers) {
        Folders folders = Folders.fromEnvironment();
        Map<String, Supplier<String>> steps = new LinkedHashMap<>();
        steps.put("JDK", SetupCommand::jdk);
        steps.put("Fonts", SetupCommand::fonts);
        steps.put("Bundle", () -> Manifest.verify(folders.bundle()) + " files are whole");
        steps.put("Example project", () -> ExampleProject.folder().toString());
        steps.put("Jupyter", () -> {
            kernel.start(folders, workers, err()).close();
            return "installed";
        });
        steps.put("BERT", () -> {
            Encoder.load(Encoder.DEFAULT).embed(List.of("ready"), workers);
            return Encoder.DEFAULT + ", on PyTorch";
        });
        int status = 0;
        for (Map.Entry<String, Supplier<String>> step : steps.entrySet()) {
            try {
                out().println("ok      " + step.getKey() + ": "
                        + step.getValue().get());
            } catch (InputException | UncheckedIOException e) {
                out().println("FAILED  " + step.getKey() + ": " + e.getMessage());
                status = FAILED;
            }
        }
        return status;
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
            return GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames().length + " families";
        } catch (RuntimeException | LinkageError | InternalError e) { // each JDK fails in its own way
            throw new InputException(
                    "Java finds no font to draw charts with. Install fontconfig and a font, such as fonts-dejavu-core.",
                    e);
        }
    }
}
