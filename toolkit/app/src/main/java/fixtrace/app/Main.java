package fixtrace.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import fixtrace.model.InputException;
import fixtrace.plugin.PartFailure;
import fixtrace.work.TooLargeException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The command. Exit status: 0 done, 1 the work failed or a result is out of range, 2 bad usage or input. */
@Command(
        name = "fixtrace",
        description = "Finds the fixes in Git histories.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            ReproduceCommand.class,
            RunCommand.class,
            PackCommand.class,
            RerunCommand.class,
            ListCommand.class,
            ScanCommand.class,
            LinkCommand.class,
            SupplementsCommand.class,
            TrainCommand.class,
            SetupCommand.class,
            LabCommand.class,
            NotebooksCommand.class,
            DataCommand.class
        })
public final class Main {
    static final int BAD_INPUT = 2;

    @Mixin(name = "common")
    Common common = new Common();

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
                return Subcommand.FAILED;
            }
            return status;
        } catch (OutOfMemoryError e) {
            err.println(
                    "fixtrace: out of memory. Give Java more, as in FIXTRACE_JAVA_OPTS=-Xmx8g, or use fewer --threads.");
            return Subcommand.FAILED;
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
        command.getErr()
                .println("fixtrace: " + mistake.getMessage() + "." + commands + " See '"
                        + command.getCommandSpec().qualifiedName() + " --help'.");
        return BAD_INPUT;
    }

    /** A failure that we foresaw has a message for the user. Any other is a bug. */
    private static int report(Exception failure, PrintWriter err) {
        if (failure instanceof InputException || failure instanceof InvalidPathException) {
            err.println("fixtrace: " + failure.getMessage());
            return failure instanceof PartFailure ? Subcommand.FAILED : BAD_INPUT;
        }
        if (failure instanceof UncheckedIOException
                || failure instanceof IOException
                || failure instanceof TooLargeException) {
            err.println("fixtrace: " + failure.getMessage());
        } else {
            failure.printStackTrace(err);
        }
        return Subcommand.FAILED;
    }
}
