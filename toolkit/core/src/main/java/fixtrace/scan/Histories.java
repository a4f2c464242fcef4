package fixtrace.scan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import fixtrace.eval.Measure;
import fixtrace.eval.Outcome;
import fixtrace.eval.Outcomes;
import fixtrace.eval.Ranking;
import fixtrace.experiment.Findings;
import fixtrace.experiment.Score;
import fixtrace.experiment.Task;
import fixtrace.experiment.Training;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Datasets;
import fixtrace.hermes.Detector;
import fixtrace.hermes.Projects;
import fixtrace.learn.Classifier;
import fixtrace.model.Commit;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import fixtrace.source.file.CsvFile;
import fixtrace.source.git.GitRepository;
import fixtrace.text.SecurityWords;
import fixtrace.text.Trailers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/** The task of ranking whole histories with a detector that was trained without them, and seeing where the known fixes land. */
public final class Histories implements PluginProvider {
    private static final Setting<Value> SYSTEM =
            Setting.free("system", "fixtrace", "the detector, which is trained on the dataset sap");

    @Override
    public List<Plugin<?>> plugins() {
        return List.of(Plugin.of(
                Task.KIND,
                "histories",
                "Ranks whole histories, and finds their known fixes. [needs source data]",
                task -> new Ranker(Detector.KIND.read(task.get(SYSTEM))),
                SYSTEM));
    }

    /** What the detector and the two baselines rank a commit by. */
    private record Ranked(String commit, double score, int securityWords, int lines) {
        static Ranked of(Commit commit, FittedDetector detector) {
            return new Ranked(
                    commit.id(),
                    detector.score(commit),
                    SecurityWords.countIn(Trailers.removedFrom(commit.message())),
                    commit.changedLines());
        }
    }

    private record Ranker(Part<Classifier> system) implements Task {
        /** Whole histories are too bulky for the bundle. */
        @Override
        public void prepare(Workspace workspace) {}

        @Override
        public Findings run(Workspace workspace) {
            Map<String, List<CsvFile.Line>> known =
                    CsvFile.read(workspace.source("scan/known-fixes.csv").file(), "repo", "rev", "commit").stream()
                            .collect(groupingBy(line -> line.get("repo"), TreeMap::new, toList()));
            List<Score> each = new ArrayList<>();
            known.forEach((repo, lines) -> {
                GitRepository repository = workspace.clone(repo.substring(repo.indexOf('/') + 1));
                Set<String> fixes = lines.stream()
                        .map(line -> line.get("commit", repository::resolve))
                        .collect(toSet());
                FittedDetector detector = new FittedDetector(
                        Training.system(Datasets.sap(), Value.of(system), List.of(Projects.of(repo)), workspace)
                                .model(),
                        "");
                List<Ranked> commits = workspace
                        .workers()
                        .map(
                                "scoring " + repo,
                                repository.commitIds(lines.get(0).get("rev")),
                                id -> Ranked.of(repository.commit(id), detector));
                each.addAll(measure(
                        new Score.Place("histories", repo, system.name(), "", ""), commits, fixes, Ranked::score));
                each.addAll(measure(
                        new Score.Place("histories", repo, "keywords", "", ""), commits, fixes, Ranked::securityWords));
                each.addAll(measure(
                        new Score.Place("histories", repo, "smallest-first", "", ""),
                        commits,
                        fixes,
                        commit -> -commit.lines()));
            });
            return new Findings(
                    Stream.concat(overAll(each), each.stream()).toList(),
                    Table.create(),
                    List.of(),
                    Map.of(system.name(), system.plain()));
        }
    }

    private static List<Score> measure(
            Score.Place place, List<Ranked> commits, Set<String> fixes, ToDoubleFunction<Ranked> score) {
        Function<ToIntFunction<Ranked>, Outcomes> sized = size -> new Outcomes(commits.stream()
                .map(commit -> new Outcome(
                        fixes.contains(commit.commit()),
                        false,
                        score.applyAsDouble(commit),
                        size.applyAsInt(commit),
                        0))
                .toList());
        Outcomes byCommits = sized.apply(commit -> 1);
        Outcomes byLines = sized.apply(Ranked::lines);
        double positives = Measure.POSITIVES.of(byCommits);
        return List.of(
                place.score("n", commits.size()),
                place.score("positives", positives),
                place.score("in-top-1", positives * Ranking.foundWithin(0.01, byCommits, byCommits.unweighted())),
                place.score("in-top-5", positives * Measure.FOUND_AT_5.of(byCommits)),
                place.score("auc", Measure.AUC.of(byCommits)),
                place.score("found-at-5", Measure.FOUND_AT_5.of(byLines)),
                place.score("found-at-20", Measure.FOUND_AT_20.of(byLines)));
    }

    /** Counts are summed. Shares are averaged, with each history weighted by its known fixes. */
    private static Stream<Score> overAll(List<Score> each) {
        Map<String, Double> fixes = each.stream()
                .filter(score -> score.measure().equals("positives"))
                .collect(toMap(Score::project, Score::value, (first, same) -> first));
        double total = fixes.values().stream().mapToDouble(count -> count).sum();
        return each.stream()
                .collect(groupingBy(score -> List.of(score.system(), score.measure()), LinkedHashMap::new, toList()))
                .values()
                .stream()
                .map(same -> {
                    Score first = same.get(0);
                    boolean share =
                            first.measure().equals("auc") || first.measure().startsWith("found");
                    return new Score.Place(first.dataset(), Score.ALL, first.system(), "", "")
                            .score(
                                    first.measure(),
                                    same.stream()
                                            .mapToDouble(score -> score.value()
                                                    * (share ? requireNonNull(fixes.get(score.project())) / total : 1))
                                            .sum());
                });
    }
}
