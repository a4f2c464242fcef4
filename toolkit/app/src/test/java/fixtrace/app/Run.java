package fixtrace.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import fixtrace.io.Scratch;
import fixtrace.store.Code;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** One call of the command, in this JVM. */
record Run(int status, String out, String err) {
    static Run of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
        return new Run(status, out.toString(), err.toString());
    }

    /** A call in another JVM, which starts in the folder and takes it for the user's home. */
    static Run apart(Path home, List<String> javaOptions, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(javaOptions);
        Collections.addAll(
                command, "-XX:TieredStopAtLevel=1", "-Dfixtrace.home=" + System.getProperty("fixtrace.home"));
        Collections.addAll(command, "-cp", Code.classPath(), Main.class.getName());
        Arrays.stream(arguments).map(Object::toString).forEach(command::add);
        try (Scratch scratch = new Scratch()) {
            Path err = scratch.folder().resolve("err");
            ProcessBuilder builder =
                    new ProcessBuilder(command).directory(home.toFile()).redirectError(err.toFile());
            builder.environment().put("HOME", home.toString());
            Process process = builder.start();
            String out = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Run(process.onExit().join().exitValue(), out, Files.readString(err));
        }
    }
}
