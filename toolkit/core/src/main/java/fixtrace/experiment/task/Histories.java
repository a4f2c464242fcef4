package fixtrace.experiment.task;

import static fixtrace.experiment.task.Placed.ofFixes;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Place;
import fixtrace.experiment.Prediction;
import fixtrace.experiment.Task;
import fixtrace.experiment.TaskOutput;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Trial.Observation;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.KnownFixes;
import fixtrace.experiment.data.Repositories;
import fixtrace.hermes.Detector;
import fixtrace.hermes.FittedDetector;
import fixtrace.hermes.security.MessageViews;
import fixtrace.history.History;
import fixtrace.learn.Example;
import fixtrace.learn.system.Classifier;
import fixtrace.learn.system.SavedSystem;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import fixtrace.source.file.CsvFile;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.source.lineage.Lineage;
import fixtrace.source.lineage.Lineages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import tech.tablesaw.api.Table;

/** The task of ranking whole histories with a detector that was trained without them, and seeing where the known fixes land. */
record Histories(Part<Task> task, Part<Classifier> system) implements Task {
    private static final Setting<Value> SYSTEM = Setting.free("system", "fixtrace", "the detector");
    private static final Setting<Part<Dataset>> TRAINING = Setting.part(
            "training", Dataset.KIND, "sap", "what it is trained on, each time without the history's project");
    static final List<Metric<Placed>> METRICS = List.of(
            Metric.sum("n", commit -> 1),
            Metric.sum("positives", commit -> commit.place().isPresent() ? 1 : 0),
            Metric.sum("in-top-1", ofFixes(place -> place.foundWithin(0.01, FixPlace.COMMITS))),
            Metric.sum("in-top-5", ofFixes(place -> place.foundWithin(0.05, FixPlace.COMMITS))),
            Metric.mean("auc", ofFixes(FixPlace::auc)),
            Metric.mean("found-at-5", ofFixes(place -> place.foundWithin(0.05, FixPlace.LINES))),
            Metric.mean("found-at-20", ofFixes(place -> place.foundWithin(0.20, FixPlace.LINES))));

    private static final Setting<?>[] SETTINGS = Evaluation.settings(List.of(SYSTEM, TRAINING), METRICS, "found-at-5");
    private static final String ABOUT =
            "Ranks whole histories, and finds their known fixes. [needs 'data get histories']";
    static final Plugin<Task> PLUGIN = Plugin.of(Task.KIND, "histories", ABOUT, Histories::new, SETTINGS)
            .preset("histories", ABOUT, Map.of("by-project", true));

    /** What the detector and the two baselines rank a commit by. */
    private record Ranked(Example example, double score, double keywords) {}

    private Histories(Part<Task> task) {
        this(task, Detector.KIND.read(task.get(SYSTEM)));
    }

    /** Whole histories are too bulky for an archive. */
    @Override
    public void prepare(Workspace workspace) {}

    @Override
    public TaskOutput run(Workspace workspace) {
        Map<String, List<CsvFile.Line>> known = KnownFixes.byRepository(workspace);
        Path clones = workspace.folders().clones();
        Set<String> absent = Sets.filter(
                known.keySet(), repo -> DataFiles.clone(clones, repo).isEmpty());
        if (!absent.isEmpty()) {
            throw new InputException("There is no clone of " + String.join(", ", absent) + " in " + clones
                    + ". Run './fixtrace data get histories'.");
        }
        List<Ranked> histories = new ArrayList<>();
        known.forEach((repo, lines) -> histories.addAll(rank(repo, lines, workspace)));
        var trials = List.of(
                trial(system.name(), histories, Ranked::score),
                trial("keywords", histories, Ranked::keywords),
                trial("smallest-first", histories, commit -> -commit.example().size()));
        var evaluation =
                new Evaluation<>(task, METRICS, trials, GroupedRows.Scope.POOLED, unseen -> true, workspace.workers());
        Map<String, Object> systems = Map.of(system.name(), workspace.settingsOf(system));
        return new TaskOutput(evaluation.scores(), Table.create(), evaluation.notes(), systems, evaluation::test);
    }

    private List<Ranked> rank(String repo, List<CsvFile.Line> known, Workspace workspace) {
        GitRepository repository = workspace.clone(repo);
        Set<String> fixes = known.stream()
                .map(line -> line.get("commit", repository::resolve))
                .collect(toSet());
        Part<Dataset> training = task.get(TRAINING);
        Lineages tested = new Lineages(List.of(Lineage.of(repo, repository, Set.of())));
        Set<String> own = Repositories.projectsAmong(training.get().load(workspace), tested, workspace);
        SavedSystem trained =
                Training.system(training, Value.of(system), own, workspace).model();
        FittedDetector detector = new FittedDetector(trained, "", new Lineages(List.of()));
        List<String> ids = repository.commitIds(known.get(0).get("rev"));
        History history = History.of(repository, GitRepository.ALL, ids);
        return workspace.workers().map("scoring " + repo, ids, id -> {
            Commit commit = repository.commitWithId(id);
            int lines = commit.changedLines();
            Example example = new Example(
                    repo, List.of(id), repo, fixes.contains(id), commit.time(), lines, id.hashCode(), Set.of());
            double keywords = MessageViews.wordLists(commit).hashed().sum();
            return new Ranked(example, detector.score(commit, history), keywords);
        });
    }

    private static Trial<Placed> trial(String name, List<Ranked> commits, ToDoubleFunction<Ranked> score) {
        List<Observation<Prediction>> scored = new ArrayList<>();
        for (Ranked commit : commits) {
            Prediction said = new Prediction(score.applyAsDouble(commit), false, 0, List.of(), false);
            scored.add(new Observation<>(commit.example(), 0, 0, scored.size(), said));
        }
        return Placed.of(new Trial<>(Place.of("histories", name), scored), List.of(), Detector.KIND);
    }
}
