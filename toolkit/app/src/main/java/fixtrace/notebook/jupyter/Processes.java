package fixtrace.notebook.jupyter;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Runs other programs. */
final class Processes {
    private Processes() {}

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
}
