package fixtrace.replication;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.experiment.ExperimentFile;
import fixtrace.experiment.Folders;
import fixtrace.experiment.Plan;
import fixtrace.experiment.Provenance;
import fixtrace.experiment.Result;
import fixtrace.experiment.Runner;
import fixtrace.experiment.Workspace;
import fixtrace.io.AtomicFile;
import fixtrace.io.FileAccess;
import fixtrace.io.Json;
import fixtrace.io.Resource;
import fixtrace.io.Text;
import fixtrace.io.TextFile;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Registry;
import fixtrace.report.ResultsFolder;
import fixtrace.source.file.DataFiles;
import fixtrace.store.Code;
import fixtrace.store.OutputFile;
import fixtrace.work.Workers;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * A replication package: a zip file with one experiment, its features and its results. Inside, it is laid out as the
 * toolkit's own folder is, so that the same runner works on it.
 */
public final class Archive {
    private static final int FORMAT = 1;
    private static final String DESCRIPTION = "archive.json";
    private static final String CITATION = "CITATION.cff";
    private static final String PLUGINS = "plugins";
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
        Consumer<String> log = workspace.workers().progress()::warn;
        Folders inside = workspaceIn(home, workspace.workers(), scratch).folders();
        Path file = inside.experiments().resolve(plan.name() + ".yaml");
        PackedFiles files = new PackedFiles(plan.base(), inside.experiments(), log);
        Map<Path, Path> copies = files.copy(bundle(plan, workspace, files, inside));
        Plan packed = copies.isEmpty() ? plan : ExperimentFile.onCopies(plan, copies);
        if (!copies.isEmpty()) { // stages are known by the contents of the files that they were made from
            bundle(packed, workspace, files, inside);
        }
        AtomicFile.write(file, ExperimentFile.yaml(packed, files::nameOf, Set.copyOf(copies.values())));
        Result result;
        try {
            result = Runner.run(ExperimentFile.read(file), workspaceIn(home, workspace.workers(), scratch));
        } catch (InputException e) {
            throw new InputException(
                    plan.name() + " does not run from stored features alone, so it cannot be packed."
                            + " Check it with 'run', and see docs/replication.md. The cause: " + e.getMessage(),
                    e);
        }
        new ResultsFolder(home.resolve(RESULTS)).write(result);
        copy(workspace.folders().home().resolve(CITATION), home);
        List<String> jars = new ArrayList<>();
        Registry.jars().forEach(jar -> jars.add(copy(Path.of(jar.path()), home.resolve(PLUGINS))));
        AtomicFile.write(home.resolve(DESCRIPTION), Json.pretty(new Description(FORMAT, plan.name())));
        AtomicFile.write(home.resolve("README.md"), readme(result.provenance()));
        if (!jars.isEmpty()) {
            proveFromEmptyFolder(home, jars, scratch.resolve("empty"));
        }
        OutputFile.write(zip, to -> CheckedZip.write(home, plan.name() + "-replication", to), log);
        return result;
    }

    /** Writes the archive's features, and returns the files that parts read. */
    private static Map<Path, Part<?>> bundle(Plan plan, Workspace outer, PackedFiles files, Folders inside) {
        try (Workspace workspace = outer.naming(files::nameOf)) {
            Runner.bundle(List.of(plan), workspace, inside.bundle());
            return workspace.partsFiles();
        }
    }

    /** Whether the path is an archive, zipped or not, rather than a folder of results. */
    public static boolean isAt(Path path) {
        return Files.isRegularFile(path) || Files.exists(path.resolve(DESCRIPTION));
    }

    /** Checks the archive's files, and runs its experiment again on its own features. */
    public static Rerun rerun(Path archive, Workers workers, Path scratch) {
        Path home = CheckedZip.open(archive, scratch.resolve("archive"));
        try {
            return rerunUnpacked(home, workers, scratch);
        } catch (InputException e) {
            requireJars(archive, home);
            throw e;
        }
    }

    private static Rerun rerunUnpacked(Path home, Workers workers, Path scratch) {
        Description description =
                TextFile.read(home.resolve(DESCRIPTION), reader -> Json.MAPPER.readValue(reader, Description.class));
        FileAccess.checkFormat("The archive", description.format(), FORMAT);
        Path results = home.resolve(RESULTS).resolve(description.experiment());
        return Rerun.of(results, workspaceIn(home, workers, scratch), scratch.resolve("again"));
    }

    private static Workspace workspaceIn(Path home, Workers workers, Path scratch) {
        return Workspace.ofArchive(home, scratch.resolve("cache"), workers);
    }

    /** A plug-in can read files that no setting names. Only another process, in an empty folder, shows that it does not. */
    private static void proveFromEmptyFolder(Path home, List<String> jars, Path empty) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command =
                Lists.newArrayList(java, "-Xmx" + Runtime.getRuntime().maxMemory());
        Collections.addAll(command, "-cp", Code.classPath(), Archive.class.getName(), home.toString());
        command.addAll(jars);
        File folder = Uncheck.apply(Files::createDirectories, empty).toFile();
        Process check =
                Uncheck.get(new ProcessBuilder(command).directory(folder).redirectErrorStream(true)::start);
        List<String> output = check.inputReader(UTF_8).lines().toList();
        if (check.onExit().join().exitValue() != 0) {
            throw new InputException("The archive does not give the same results from an empty folder, so a plug-in"
                    + " reads something that it does not hold. Name each such file with a Setting.path. "
                    + Iterables.find(output, line -> line.contains("Exception"), ""));
        }
    }

    /** Reruns an unpacked archive with some jars, for {@link #proveFromEmptyFolder}. */
    public static void main(String[] homeAndJars) {
        Arrays.stream(homeAndJars).skip(1).map(Path::of).forEach(Registry::load);
        Path scratch = Path.of("scratch").toAbsolutePath();
        Rerun rerun = rerunUnpacked(Path.of(homeAndJars[0]), Workers.standard(), scratch);
        System.exit(rerun.matches() ? 0 : 1);
    }

    private static void requireJars(Path archive, Path home) {
        Path folder = home.resolve(PLUGINS);
        List<Path> packed = Files.isDirectory(folder) ? DataFiles.at(folder) : List.of();
        if (Registry.jars().isEmpty() && !packed.isEmpty()) {
            boolean zipped = !Files.isDirectory(archive);
            Path shown = (zipped ? Path.of("FOLDER") : archive).resolve(PLUGINS);
            List<String> options = Lists.transform(packed, jar -> "--plugin " + shown.resolve(jar.getFileName()));
            throw new InputException("This archive needs the jars that are packed in it. They are programs:"
                    + " if you trust their author, " + (zipped ? "unzip it to FOLDER and add " : "add ")
                    + Text.printable(String.join(" ", options)));
        }
    }

    /** Returns the path of the copy. */
    private static String copy(Path file, Path folder) {
        Uncheck.run(() -> FileUtils.copyToDirectory(file.toFile(), folder.toFile()));
        return folder.resolve(file.getFileName()).toString();
    }

    private static String readme(Provenance provenance) {
        String plugins = provenance.plugins().stream()
                .map(jar -> " --plugin \"path/to/this/folder/plugins/" + jar.path() + "\"")
                .collect(joining());
        String code = provenance.commit().isEmpty() ? "build " + provenance.build() : "commit " + provenance.commit();
        String template = Resource.text(Archive.class, "archive.md");
        return template.formatted(provenance.experiment(), plugins, code, provenance.java());
    }
}
