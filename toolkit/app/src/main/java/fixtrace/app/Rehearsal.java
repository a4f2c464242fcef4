package fixtrace.app;

import fixtrace.example.ExampleProject;
import java.io.PrintWriter;
import java.io.Writer;

/** Runs the everyday commands on the example project. The launcher notes which classes they load, and keeps those ready. */
final class Rehearsal {
    private Rehearsal() {}

    static void main(String[] arguments) {
        String example = ExampleProject.folder().toString();
        run("scan", example);
        run("scan", example, "--out", besideTheExample("scan.csv"));
        run("scan", example, "--rev", "HEAD~2..HEAD", "--out", besideTheExample("scan.html"));
        run("link", "--commits", example, "--issues", besideTheExample("issues.jsonl"));
        run("supplements", example);
    }

    private static String besideTheExample(String name) {
        return ExampleProject.folder().resolveSibling(name).toString();
    }

    private static void run(String... arguments) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Main.run(nowhere, nowhere, arguments);
    }
}
