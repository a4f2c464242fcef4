package fixtrace.app;

import fixtrace.model.InputException;
import fixtrace.report.TableFile;
import fixtrace.store.OutputFile;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import tech.tablesaw.api.Table;

/** Where a command's table goes. */
final class OutputOption {
    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write every row to a file: .csv, .jsonl, .md or .tex, and for a scan .html.")
    private @Nullable Path file;

    @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
    private CommandLine.Model.CommandSpec spec;

    /** Refuses a file that cannot be written, or that is one of the command's inputs. */
    void check(List<String> otherExtensions, @Nullable Path... inputs) {
        if (file != null) {
            TableFile.check(file, otherExtensions);
            for (Path input : inputs) {
                if (input != null
                        && file.toAbsolutePath()
                                .normalize()
                                .startsWith(input.toAbsolutePath().normalize())) {
                    throw new InputException(
                            "--out would replace the input " + input + ", or add to it. Choose another file.");
                }
            }
            OutputFile.check(file);
        }
    }

    Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** Writes the table to the file if there is one, and otherwise prints the text. */
    void write(Supplier<Table> table, Supplier<String> text, PrintWriter out) {
        if (file == null) {
            out.print(text.get());
        } else {
            OutputFile.write(
                    file,
                    to -> TableFile.write(table.get(), to),
                    spec.commandLine().getErr()::println);
        }
    }
}
