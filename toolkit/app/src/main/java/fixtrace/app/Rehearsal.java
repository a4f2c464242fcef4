package fixtrace.app;

import fixtrace.example.ExampleProject;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;

/** Runs the everyday commands on the example project. The launcher notes which classes they load, and keeps those ready. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) {
        String example = ExampleProject.folder().toString();
        Path folder = ExampleProject.folder().resolveSibling("");
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Main.run(nowhere, nowhere, "scan", example);
        Main.run(
                nowhere,
                nowhere,
                "scan",
                example,
                "--out",
                folder.resolve("scan.csv").toString());
        Main.run(
                nowhere,
                nowhere,
                "scan",
                example,
                "--rev",
                "HEAD~2..HEAD",
                "--out",
                folder.resolve("scan.html").toString());
        Main.run(
                nowhere,
                nowhere,
                "link",
                "--commits",
                example,
                "--issues",
                folder.resolve("issues.jsonl").toString());
        Main.run(nowhere, nowhere, "supplements", example);
    }
}
