package fixtrace.app;

import fixtrace.model.InputException;
import fixtrace.report.TableFile;
import fixtrace.store.OutputFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tech.tablesaw.api.Table;

/** A command whose table goes to a file, or in short to the terminal. */
abstract class TableCommand extends Subcommand {
    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write every row to a file: .csv, .jsonl, .md or .tex, and for a scan or trace .html.")
    @Nullable
    Path output;

    /** Refuses a file that cannot be written, or that is one of the command's inputs. */
    final void checkOutput(List<String> otherExtensions, @Nullable Path... inputs) {
        if (output != null) {
            TableFile.check(output, otherExtensions);
            Path absolute = output.toAbsolutePath().normalize();
            for (Path input : inputs) {
                if (input != null && absolute.startsWith(input.toAbsolutePath().normalize())) {
                    throw new InputException(
                            "--out would replace the input " + input + ", or add to it. Choose another file.");
                }
            }
        }
    }

    /** Writes the table to the file if there is one, and otherwise prints the text. */
    final void write(Supplier<Table> table, Supplier<String> text) {
        if (output == null) {
            out().print(text.get());
        } else {
            OutputFile.write(output, to -> TableFile.write(table.get(), to), err()::println);
        }
    }
}
