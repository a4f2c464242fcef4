package fixtrace.replication;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import fixtrace.experiment.ExperimentFile;
import fixtrace.experiment.Folders;
import fixtrace.experiment.Plan;
import fixtrace.experiment.Provenance;
import fixtrace.experiment.Result;
import fixtrace.experiment.Runner;
import fixtrace.experiment.Workspace;
import fixtrace.io.AtomicFile;
import fixtrace.io.Json;
import fixtrace.io.Resource;
import fixtrace.io.TextFile;
import fixtrace.model.InputException;
import fixtrace.plugin.Registry;
import fixtrace.report.ResultsFolder;
import fixtrace.store.Ledger;
import fixtrace.work.Workers;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A replication package: a zip file with one experiment, its features and its results. Inside, it is laid out as the
 * toolkit's own folder is, so that the same runner works on it.
 */
public final class Archive {
    private static final int FORMAT = 1;
    private static final String DESCRIPTION = "archive.json";
    private static final String CITATION = "CITATION.cff";
    private static final String RESULTS = "results";

    record Description(int format, String experiment) {}

    private Archive() {}

    /**
     * Writes the archive. Its results are computed from its own features alone, which shows that they are complete.
     *
     * @param scratch an empty folder to work in
     */
    public static Result pack(Plan plan, Workspace workspace, Path scratch, Path zip) {
        Path home = scratch.resolve("archive");
        Folders inside = sealed(home, workspace.workers(), scratch).folders();
        Path file = inside.experiments().resolve(plan.name() + ".yaml");
        AtomicFile.write(file, ExperimentFile.yaml(plan));
        Runner.bundle(List.of(plan), workspace, inside.bundle());
        Result result;
        try {
            result = Runner.run(ExperimentFile.read(file), sealed(home, workspace.workers(), scratch));
            refusePaths(Json.MAPPER.valueToTree(result.provenance().systems()));
        } catch (InputException e) {
            throw new InputException(
                    plan.name() + " does not run from stored features alone, so it cannot be packed."
                            + " Check it with 'run', and see docs/replication.md. The cause: " + e.getMessage(),
                    e);
        }
        new ResultsFolder(home.resolve(RESULTS)).write(result);
        copy(workspace.folders().home().resolve(CITATION), home);
        Registry.jars().forEach(jar -> copy(Path.of(jar.path()), home.resolve("plugins")));
        AtomicFile.write(home.resolve(DESCRIPTION), Json.pretty(new Description(FORMAT, plan.name())));
        AtomicFile.write(home.resolve("README.md"), readme(result));
        Ledger.writeFile(zip, to -> CheckedZip.write(home, plan.name() + "-replication", to));
        return result;
    }

    /** Whether the path is an archive, zipped or not, rather than a folder of results. */
    public static boolean isAt(Path path) {
        return Files.isRegularFile(path) || Files.exists(path.resolve(DESCRIPTION));
    }

    /** Checks the archive's files, and runs its experiment again on its own features. */
    public static Rerun rerun(Path archive, Workers workers, Path scratch) {
        Path home = CheckedZip.open(archive, scratch.resolve("archive"));
        Description description =
                TextFile.read(home.resolve(DESCRIPTION), reader -> Json.MAPPER.readValue(reader, Description.class));
        if (description.format() != FORMAT) {
            throw new InputException(archive + " has archive format " + description.format()
                    + ", and this version reads " + FORMAT + ". Use a newer fixtrace.");
        }
        Path results = home.resolve(RESULTS).resolve(description.experiment());
        return Rerun.of(results, sealed(home, workers, scratch), scratch.resolve("again"));
    }

    private static Workspace sealed(Path home, Workers workers, Path scratch) {
        return Workspace.sealed(home, scratch.resolve("cache"), workers);
    }

    /** A system that names a file, such as a linker's model, reads it past the workspace. */
    private static void refusePaths(JsonNode settings) {
        if (settings.isTextual() && new File(settings.asText()).isAbsolute()) {
            throw new InputException("a system reads " + settings.asText() + ".");
        }
        settings.forEach(Archive::refusePaths);
    }

    private static void copy(Path file, Path folder) {
        AtomicFile.write(folder.resolve(file.getFileName()), out -> Files.copy(file, out));
    }

    private static String readme(Result result) {
        Provenance provenance = result.provenance();
        String plugins = provenance.plugins().stream()
                .map(jar -> " --plugin \"path/to/this/folder/plugins/" + jar.path() + "\"")
                .collect(joining());
        String code = provenance.commit().isEmpty() ? "build " + provenance.build() : "commit " + provenance.commit();
        return Resource.text(Archive.class, "archive.md")
                .formatted(result.plan().name(), plugins, code, provenance.java());
    }
}
