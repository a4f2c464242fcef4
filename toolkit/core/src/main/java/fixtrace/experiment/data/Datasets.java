package fixtrace.experiment.data;

import com.google.common.collect.Streams;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.hermes.Detector;
import fixtrace.learn.Classifier;
import fixtrace.plugin.Kind;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import fixtrace.source.file.CommitFile;
import fixtrace.source.file.CsvFile;
import fixtrace.store.Stage;
import fixtrace.supbc.Finder;
import fixtrace.supbc.TrainingSet;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The built-in datasets. */
public final class Datasets implements PluginProvider {
    private static final Setting<String> COMMITS = Setting.choice(
            "commits", "evaluate all commits, or those that have an issue under a system's settings", "all", "linked");

    private static final Setting<Optional<Path>> PAIRS =
            Setting.path("pairs", "a CSV file of your own labels: project, fix, child, supplementary");
    private static final Setting<Integer> SIZE =
            Setting.integer("size", 2, 2, TrainingSet.MAX_COMMITS, "the number of commits in the requests");

    private static final Setting<Path> LABELS = new Setting<>(
            "labels", null, "a CSV file: repo, commit, label, and optionally tag and project", Value::path);
    private static final Setting<Optional<Path>> CLONES =
            Setting.path("clones", "the folder of the repositories (default: FIXTRACE_CLONES)");
    private static final Setting<Optional<Path>> ISSUES = Setting.path("issues", "a file or folder of issues");

    /** Your own commits, from a CSV file of repo, commit and label. Add {@code .with("issues", path)} for issues. */
    public static Part<Dataset> own(String labels) {
        return Dataset.KIND.read(Value.of(Map.of("use", "own", "labels", labels)));
    }

    /** Model-labelled pairs from the six projects of the SupBCFinder paper. */
    public static Part<Dataset> supplements() {
        return named("supplements");
    }

    /** The commits of the HERMES paper: vulnerability fixes curated at SAP, and others sampled by HERMES's authors. */
    public static Part<Dataset> sap() {
        return named("sap");
    }

    public static Part<Dataset> named(String name) {
        return Dataset.KIND.named(name);
    }

    @Override
    public List<Plugin<?>> plugins() {
        return List.of(
                Plugin.of(
                        Dataset.KIND,
                        "sap",
                        "The HERMES paper's commits, labelled by Ponta et al. at SAP and by HERMES's authors.",
                        part -> new Labelled(
                                Detector.KIND,
                                workspace -> new CommitData(
                                        workspace,
                                        sapSource(workspace),
                                        part.get(COMMITS).equals("linked"),
                                        new Annotations(sapTags(workspace), Map.of(), List.of()),
                                        part.get(Annotations.PROJECTS))),
                        COMMITS,
                        Annotations.PROJECTS),
                Plugin.of(
                        Dataset.KIND,
                        "own",
                        "Your own labelled commits, read from clones.",
                        part -> new Labelled(
                                Detector.KIND,
                                workspace -> OwnCommits.load(
                                        workspace,
                                        part.get(LABELS),
                                        part.get(CLONES),
                                        part.get(ISSUES),
                                        part.get(COMMITS).equals("linked"),
                                        part.get(Annotations.PROJECTS))),
                        LABELS,
                        CLONES,
                        ISSUES,
                        COMMITS,
                        Annotations.PROJECTS),
                Plugin.of(
                        Dataset.KIND,
                        "supplements",
                        "Fixes and their children in SupBCFinder's six projects, model-labelled.",
                        part -> new Labelled(Finder.KIND, workspace -> new PairData(workspace, part.get(PAIRS), 0)),
                        PAIRS),
                Plugin.of(
                        Dataset.KIND,
                        "requests",
                        "The pairs that Algorithm 1 makes of those projects' pull requests.",
                        part -> new Labelled(
                                Finder.KIND, workspace -> new PairData(workspace, Optional.empty(), part.get(SIZE))),
                        SIZE),
                Plugin.of(
                        KnownLinks.KIND,
                        "sap",
                        "The SAP commits that name a JIRA issue of the corpus.",
                        part -> Datasets::sapLinks),
                Plugin.of(
                        KnownLinks.KIND,
                        "apache",
                        "600 commits from each of five Apache projects, with the issue that each message named.",
                        part -> Datasets::apacheLinks));
    }

    private record Labelled(Kind<Classifier> systems, Function<Workspace, Dataset.Loaded> loader) implements Dataset {
        @Override
        public Dataset.Loaded load(Workspace workspace) {
            return loader.apply(workspace);
        }
    }

    /** Tags the commits that VulCurator was tested on, if the source data lists them. */
    private static Map<String, Set<String>> sapTags(Workspace workspace) {
        return workspace
                .optionalSource("vulcurator-test.csv")
                .map(file -> Map.of(
                        "vulcurator",
                        Set.copyOf(workspace
                                .store()
                                .list(
                                        Stage.of("vulcurator test", 1, file.checksum()),
                                        String.class,
                                        () -> CsvFile.read(file.file(), "repo", "commit").stream()
                                                .map(line -> CommitSource.key(line.get("repo"), line.get("commit")))
                                                .toList()))))
                .orElse(Map.of());
    }

    private static CommitSource sapSource(Workspace workspace) {
        Workspace.Input file = workspace.source("sap-commits.jsonl.gz");
        return new CommitSource(
                "sap",
                file.checksum(),
                () -> workspace.loaded(List.of("commits", file.checksum()), () -> CommitFile.read(file.file())),
                () -> Issues.of(workspace, workspace.source("issues")));
    }

    static LinkData apacheLinks(Workspace workspace) {
        Workspace.Input folder = workspace.source("links");
        Function<String, Stream<Path>> files = ending ->
                folder.files().get().stream().filter(file -> file.toString().endsWith(ending));
        CommitSource source = new CommitSource(
                "apache",
                folder.checksum(),
                () -> workspace.loaded(
                        List.of("commits", folder.checksum()),
                        () -> files.apply(".jsonl.gz")
                                .flatMap(file -> CommitFile.read(file).stream())
                                .toList()),
                () -> Issues.of(workspace, workspace.source("issues")));
        return new LinkData(
                workspace,
                source,
                workspace
                        .store()
                        .list(
                                Stage.of("true links", 1, folder.checksum()),
                                KnownLinks.Truth.class,
                                () -> files.apply(".csv")
                                        .flatMap(file -> CsvFile.read(file, "repo", "commit", "issue").stream())
                                        .map(line -> new KnownLinks.Truth(
                                                line.get("repo"), line.get("commit"), List.of(line.get("issue"))))
                                        .toList()));
    }

    static LinkData sapLinks(Workspace workspace) {
        CommitSource source = sapSource(workspace);
        CommitData data = new CommitData(workspace, source, false, Annotations.NONE, Value.of(Map.of()));
        return new LinkData(
                workspace,
                source,
                Streams.zip(
                                data.examples().stream(),
                                data.links().explicit().stream(),
                                (commit, keys) -> new KnownLinks.Truth(
                                        commit.repo(),
                                        commit.ids().get(0),
                                        keys.stream()
                                                .filter(key -> !key.contains("#"))
                                                .toList()))
                        .filter(truth -> !truth.issues().isEmpty())
                        .toList());
    }
}
