package fixtrace.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static picocli.CommandLine.ScopeType.INHERIT;

import fixtrace.model.InputException;
import fixtrace.plugin.PartFailure;
import fixtrace.work.TooLargeException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command. Exit status: 0 done, 1 the work failed or a result is out of range, 2 bad usage or input. */
@Command(
        name = "fixtrace",
        description = "Finds the fixes in Git histories.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            ExperimentCommand.Reproduce.class,
            ExperimentCommand.Run.class,
            ExperimentCommand.Pack.class,
            ExperimentCommand.Repeat.class,
            ListCommand.class,
            ScanCommand.class,
            TraceCommand.class,
            LinkCommand.class,
            SupplementsCommand.class,
            TrainCommand.class,
            JupyterCommand.Setup.class,
            JupyterCommand.Lab.class,
            JupyterCommand.Notebooks.class,
            DataCommand.class
        })
public final class Main {
    static final int FAILED = 1;
    private static final int BAD_INPUT = 2;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--threads", paramLabel = "N", scope = INHERIT, description = "Default: one per processor.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--plugin", paramLabel = "JAR", scope = INHERIT, description = "Load a jar. May be repeated.")
    List<Path> plugins = new ArrayList<>();

    private Main() {}

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        System.exit(run(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), arguments));
    }

    static int run(PrintWriter out, PrintWriter err, String... arguments) {
        try {
            int status = new CommandLine(new Main())
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setParameterExceptionHandler((mistake, unused) -> usage(mistake))
                    .setExecutionExceptionHandler((failure, command, unused) -> report(failure, err))
                    .execute(arguments);
            if (out.checkError()) {
                err.println("fixtrace: cannot write to standard output. Check the free space where it leads.");
                return FAILED;
            }
            return status;
        } catch (OutOfMemoryError e) {
            err.println(
                    "fixtrace: out of memory. Give Java more, as in FIXTRACE_JAVA_OPTS=-Xmx8g, or use fewer --threads.");
            return FAILED;
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int usage(CommandLine.ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        String commands = command.getSubcommands().isEmpty()
                ? ""
                : " Commands: " + String.join(", ", command.getSubcommands().keySet()) + ".";
        String help = " See '" + command.getCommandSpec().qualifiedName() + " --help'.";
        command.getErr().println("fixtrace: " + mistake.getMessage() + "." + commands + help);
        return BAD_INPUT;
    }

    /** A failure that we foresaw has a message for the user. Any other is a bug. */
    private static int report(Exception failure, PrintWriter err) {
        boolean badInput = failure instanceof InputException || failure instanceof InvalidPathException;
        boolean badDiskOrNetwork = failure instanceof UncheckedIOException || failure instanceof IOException;
        if (badInput || badDiskOrNetwork || failure instanceof TooLargeException) {
            err.println("fixtrace: " + failure.getMessage());
        } else {
            failure.printStackTrace(err);
        }
        return badInput && !(failure instanceof PartFailure) ? BAD_INPUT : FAILED;
    }
}
