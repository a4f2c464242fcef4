package fixtrace.app;

import fixtrace.example.ExampleProject;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs the everyday commands on the example project. The launcher notes which classes they load, and keeps those ready. */
final class Rehearsal {
    public static void main(String[] arguments) {
        Path example = ExampleProject.folder();

        run("scan", example);
        run("scan", example, "--out", example.resolveSibling("scan.csv"));
        run("scan", example, "--rev", "HEAD~2..HEAD", "--out", example.resolveSibling("scan.html"));
        run("link", "--commits", example, "--issues", example.resolveSibling("issues.jsonl"));
        run("supplements", example);
        run("trace", ExampleProject.advisory(), "--repo", example, "--out", example.resolveSibling("trace.csv"));
        run("trace", ExampleProject.advisory(), "--repo", example, "--top", 3);
    }

    private static void run(Object... arguments) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Main.run(nowhere, nowhere, Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    }
}
