package fixtrace.experiment.task;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import fixtrace.eval.Measure;
import fixtrace.eval.Outcome;
import fixtrace.eval.Outcomes;
import fixtrace.eval.Ranking;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Place;
import fixtrace.experiment.Task;
import fixtrace.experiment.TaskOutput;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Trial.Observation;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.KnownFixes;
import fixtrace.experiment.data.Repositories;
import fixtrace.hermes.Detector;
import fixtrace.hermes.FittedDetector;
import fixtrace.hermes.security.WordLists;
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
final class Histories implements Task {
    private static final Setting<Value> SYSTEM = Setting.free("system", "fixtrace", "the detector");
    private static final Setting<Part<Dataset>> TRAINING = Setting.part(
            "training", Dataset.KIND, "sap", "what it is trained on, each time without the history's project");
    private static final List<Metric<Landing>> METRICS = List.of(
            Metric.sum("n", landing -> 1),
            Metric.sum("positives", landing -> Double.isNaN(landing.auc()) ? 0 : 1),
            Metric.sum("in-top-1", Landing::inTop1),
            Metric.sum("in-top-5", Landing::inTop5),
            Metric.mean("auc", Landing::auc),
            Metric.mean("found-at-5", Landing::foundAt5),
            Metric.mean("found-at-20", Landing::foundAt20));

    private static final Setting<?>[] SETTINGS = Evaluation.settings(List.of(SYSTEM, TRAINING), METRICS, "found-at-5");
    private static final String ABOUT =
            "Ranks whole histories, and finds their known fixes. [needs 'data get histories']";
    static final Plugin<Task> PLUGIN = Plugin.of(Task.KIND, "histories", ABOUT, Histories::new, SETTINGS)
            .preset("histories", ABOUT, Map.of("by-project", true));

    /** What the detector and the two baselines rank a commit by. */
    private record Ranked(Example example, double score, double keywords) {}

    /** Where a known fix lands, as the measures of a history with that one fix. */
    private record Landing(double inTop1, double inTop5, double auc, double foundAt5, double foundAt20) {
        static final Landing NO_FIX = new Landing(Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
    }

    private final Part<Task> task;
    private final Part<Classifier> system;

    private Histories(Part<Task> task) {
        this.task = task;
        this.system = Detector.KIND.read(task.get(SYSTEM));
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
        List<List<Ranked>> histories = new ArrayList<>();
        known.forEach((repo, lines) -> histories.add(rank(repo, lines, workspace)));
        List<Trial<Landing>> trials = List.of(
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
        Set<String> own = Repositories.projectsAmong(
                training.get().load(workspace),
                new Lineages(List.of(Lineage.of(repo, repository, Set.of()))),
                workspace);
        SavedSystem trained =
                Training.system(training, Value.of(system), own, workspace).model();
        FittedDetector detector = new FittedDetector(trained, "");
        return workspace
                .workers()
                .map("scoring " + repo, repository.commitIds(known.get(0).get("rev")), id -> {
                    Commit commit = repository.commitWithId(id);
                    int lines = commit.changedLines();
                    Example example = new Example(
                            repo, List.of(id), repo, fixes.contains(id), commit.time(), lines, id.hashCode(), Set.of());
                    return new Ranked(
                            example,
                            detector.score(commit),
                            WordLists.of(commit).hashed().sum());
                });
    }

    private static Trial<Landing> trial(String name, List<List<Ranked>> histories, ToDoubleFunction<Ranked> score) {
        List<Observation<Landing>> observations = new ArrayList<>();
        for (List<Ranked> history : histories) {
            for (Ranked commit : history) {
                Landing landing = commit.example().label() ? landing(commit, history, score) : Landing.NO_FIX;
                observations.add(new Observation<>(commit.example(), 0, 0, observations.size(), landing));
            }
        }
        return new Trial<>(Place.of("histories", name), observations);
    }

    /** The other fixes are in group 1. They take time to read, but for the AUC they are left out. */
    private static Landing landing(Ranked fix, List<Ranked> history, ToDoubleFunction<Ranked> score) {
        List<Outcome> commits = new ArrayList<>();
        List<Outcome> lines = new ArrayList<>();
        for (Ranked commit : history) {
            boolean isIt = commit.equals(fix);
            int group = commit.example().label() && !isIt ? 1 : 0;
            commits.add(new Outcome(isIt, false, score.applyAsDouble(commit), 1, group));
            lines.add(new Outcome(
                    isIt, false, score.applyAsDouble(commit), commit.example().size(), group));
        }
        Outcomes byCommits = new Outcomes(commits);
        Outcomes byLines = new Outcomes(lines);
        return new Landing(
                Ranking.foundWithin(0.01, byCommits, byCommits.unweighted()),
                Measure.FOUND_AT_5.of(byCommits),
                Measure.AUC.of(byCommits, new int[] {1, 0}),
                Measure.FOUND_AT_5.of(byLines),
                Measure.FOUND_AT_20.of(byLines));
    }
}
