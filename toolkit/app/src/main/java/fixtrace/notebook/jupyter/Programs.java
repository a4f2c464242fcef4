package fixtrace.notebook.jupyter;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Finds and runs other programs. */
final class Programs {
    static final boolean WINDOWS = File.separatorChar == '\\';

    /** Waits for the program, and ends it if we are ended first. */
    static boolean succeeds(ProcessBuilder program) {
        try {
            Process process = program.start();
            Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
            return process.onExit().join().exitValue() == 0;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot start " + program.command().get(0) + ": " + e.getMessage(), e);
        }
    }

    /** The first of some programs that is installed. */
    static Optional<Path> onPath(String... programs) {
        List<String> folders = Splitter.on(File.pathSeparatorChar)
                .omitEmptyStrings()
                .splitToList(Strings.nullToEmpty(System.getenv("PATH")));
        return Arrays.stream(programs)
                .flatMap(program ->
                        folders.stream().map(folder -> Path.of(folder, WINDOWS ? program + ".exe" : program)))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }
}
