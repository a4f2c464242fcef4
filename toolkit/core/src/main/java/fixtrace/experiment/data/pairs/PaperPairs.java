package fixtrace.experiment.data.pairs;

import com.google.common.collect.Lists;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.LabelledPairs;
import fixtrace.experiment.data.LabelledPairs.Labelled;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import fixtrace.source.file.CsvFile;
import fixtrace.source.git.Locations;
import fixtrace.store.Stage;
import fixtrace.supbc.TrainingSet;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Pairs from SupBCFinder's six projects: our labelled ones, the user's in their place, or those of pull requests.
 *
 * @param requestSize the number of commits in the pull requests; 0 for labelled pairs
 */
public record PaperPairs(Optional<Path> ownLabels, int requestSize) implements LabelledPairs {
    /** One of the paper's projects. {@code copy} is a GitHub repository that has the commit {@code head}. */
    public record Project(String name, String copy, String head) {}

    public static List<Project> projects(Workspace workspace) {
        Workspace.Input file = workspace.source("supplements/projects.csv");
        Supplier<List<Project>> read = () -> Lists.transform(
                CsvFile.read(file.file(), "project", "copy", "head"),
                line -> new Project(line.get("project"), line.get("copy"), line.get("head")));
        return workspace.store().list(Stage.of("projects", 1, file.checksum()), Project.class, read);
    }

    /** A pair has the tag {@code sure} unless its label is doubtful, and the kind of relation if one is given. */
    public static List<Labelled> ours(Workspace workspace) {
        Workspace.Input file = workspace.source("supplements/pairs.csv");
        Stage stage = Stage.of("pair labels", 1, file.checksum());
        return workspace.store().list(stage, Labelled.class, () -> read(file.file(), List.of(), (project, id) -> id));
    }

    @Override
    public List<Labelled> pairs(Workspace workspace) {
        List<Labelled> ours = ours(workspace);
        if (ownLabels.isPresent()) {
            Workspace.Input input = workspace.input(ownLabels.get());
            List<String> projects = Lists.transform(projects(workspace), Project::name);
            Stage stage = Stage.of("own pair labels", 1, input.checksum()).forOneRun();
            BinaryOperator<String> fullId = (project, id) -> completed(project, id, ours, workspace);
            return workspace.store().list(stage, Labelled.class, () -> read(input.file(), projects, fullId));
        }
        if (requestSize == 0) {
            return ours;
        }
        List<String> projects = ours.stream().map(Labelled::project).distinct().toList();
        return Mining.of(projects, this, workspace).entrySet().stream()
                .flatMap(found -> found.getValue().labelled(found.getKey()).stream())
                .filter(pair -> pair.tags().contains(Mining.sizeTag(requestSize)))
                .toList();
    }

    @Override
    public Optional<String> head(Workspace workspace, String project) {
        return projects(workspace).stream()
                .filter(known -> known.name().equals(project))
                .map(Project::head)
                .findFirst();
    }

    @Override
    public String describe(String counts) {
        if (requestSize > 0) {
            return "Pull requests of " + requestSize + " commits give " + counts + ".";
        }
        return ownLabels
                .map(file -> "The labels are those of " + file.getFileName() + ": " + counts + ".")
                .orElse("The labels are model-labelled, and not the paper's, which were never published: " + counts
                        + ", against the paper's 19.8%.");
    }

    /** Ids that are cut short are completed from our pairs where possible, so that relabelling them needs no clones. */
    private String completed(String project, String id, List<Labelled> ours, Workspace workspace) {
        List<String> known = ours.stream()
                .filter(pair -> pair.project().equals(project))
                .flatMap(pair -> Stream.of(pair.fix(), pair.child()))
                .filter(full -> id.length() >= 7 && full.startsWith(id))
                .distinct()
                .toList();
        return known.size() == 1 ? known.get(0) : repository(workspace, project).resolve(id);
    }

    private static List<Labelled> read(Path file, List<String> projects, BinaryOperator<String> fullId) {
        Set<String> spellings = new LinkedHashSet<>(projects);
        Map<List<String>, Labelled> pairs = new LinkedHashMap<>();
        for (CsvFile.Line line : CsvFile.read(file, "project", "fix", "child", "supplementary")) {
            String project = Value.spelt(Locations.shown(line.get("project")), spellings);
            spellings.add(project);
            Function<String, String> resolve = id -> fullId.apply(project, id.toLowerCase(Locale.ROOT));
            boolean sure = line.optional("sure").isEmpty() || line.flag("sure");
            String kind = line.optional("kind").toLowerCase(Locale.ROOT);
            List<String> tags = Stream.of(sure ? "sure" : "", kind)
                    .filter(tag -> !tag.isEmpty())
                    .toList();
            Labelled pair = new Labelled(
                    project, line.get("fix", resolve), line.get("child", resolve), line.flag("supplementary"), tags);
            if (pairs.put(List.of(project, pair.fix(), pair.child()), pair) != null) {
                throw line.place().error("this pair is listed twice. Remove one.");
            }
        }
        return List.copyOf(pairs.values());
    }

    /** The datasets {@code supplements} and {@code requests}. */
    public static final class Provider implements PluginProvider {
        private static final Setting<Optional<Path>> PAIRS =
                Setting.path("pairs", "a CSV file of your own labels: project, fix, child, supplementary");
        private static final Setting<Integer> SIZE =
                Setting.integer("size", 2, 2, TrainingSet.MAX_COMMITS, "the number of commits in the requests");

        @Override
        public List<Plugin<?>> plugins() {
            return List.of(
                    Plugin.of(
                            Dataset.KIND,
                            "supplements",
                            "Fixes and their children in SupBCFinder's six projects, model-labelled.",
                            part -> new PairDataset("supplements", new PaperPairs(part.get(PAIRS), 0)),
                            PAIRS),
                    Plugin.of(
                            Dataset.KIND,
                            "requests",
                            "The pairs that Algorithm 1 makes of those projects' pull requests.",
                            part -> new PairDataset(
                                    "requests-" + part.get(SIZE), new PaperPairs(Optional.empty(), part.get(SIZE))),
                            SIZE));
        }
    }
}
