package fixtrace.experiment.task;

import static fixtrace.experiment.data.links.LinkSets.LINKS;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import fixtrace.eval.Measure;
import fixtrace.experiment.Place;
import fixtrace.experiment.Score;
import fixtrace.experiment.Task;
import fixtrace.experiment.TaskOutput;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Trial.Observation;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.links.LinkData;
import fixtrace.experiment.data.links.Search;
import fixtrace.learn.Example;
import fixtrace.link.Linker;
import fixtrace.link.learned.Prevalence;
import fixtrace.model.Link;
import fixtrace.plugin.Part;
import fixtrace.plugin.PlainValues;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import fixtrace.rank.Rank;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The task of finding each commit's true issue again, with all references to it removed from the message. */
record LinkTask(Part<Task> task, Map<String, Part<Linker>> linkers) implements Task {
    private static final Setting<Value> LINKERS = Setting.free("linkers", null, "the linkers to compare");
    private static final Setting<List<String>> POOLS = Setting.choice(
                    "pools", "which issues are searched", Search.POOLS.toArray(String[]::new))
            .listed(List.of("corpus"));
    private static final Setting<List<String>> WHEN = Search.WHEN.listed(List.of("looking-back"));
    private static final List<Metric<Ranked>> METRICS = List.of(
            Metric.sum("n", commit -> 1),
            Metric.mean("p@1", commit -> commit.rank().within(1)),
            Metric.mean("mrr", commit -> commit.rank().reciprocal()),
            Metric.mean("recall@10", commit -> commit.rank().within(10)),
            ofCalibrated(
                    "mean-score",
                    Prevalence::adjusted,
                    links -> links.isEmpty() ? 0 : links.get(0).score()),
            ofCalibrated("linked-alone", rankings -> rankings, links -> Prevalence.favoursLink(links) ? 1 : 0),
            ofCalibrated("linked-together", Prevalence::adjusted, links -> Prevalence.favoursLink(links) ? 1 : 0));

    static final Plugin<Task> PLUGIN = Plugin.of(
            Task.KIND,
            "link",
            "Measures linkers on commits whose true issue is known. Its slices are given-away and hard.",
            LinkTask::new,
            Evaluation.settings(List.of(LINKS, LINKERS, POOLS, WHEN), METRICS, "p@1"));

    /** @param fold the projects that its linker was trained without */
    private record Ranked(List<Link> links, Rank rank, boolean calibrated, Set<String> fold) {
        double confidence() {
            return links.isEmpty() ? Double.NEGATIVE_INFINITY : links.get(0).score();
        }
    }

    private LinkTask(Part<Task> task) {
        this(task, Variants.named(task.get(LINKERS), Linker.KIND));
        linkers.values().forEach(Part::get);
    }

    /** A metric of the linkers that can decline to link. */
    private static Metric<Ranked> ofCalibrated(
            String name, UnaryOperator<List<List<Link>>> adjust, ToDoubleFunction<List<Link>> value) {
        Function<List<Observation<Ranked>>, double[]> values = rows -> {
            var rankings = Lists.transform(rows, row -> row.result().links());
            boolean calibrated = rows.get(0).result().calibrated();
            return calibrated
                    ? adjust.apply(rankings).stream().mapToDouble(value).toArray()
                    : new double[0];
        };
        return new Metric<>(name, Measure.MEAN, values, ranked -> false);
    }

    @Override
    public TaskOutput run(Workspace workspace) {
        LinkData data = new LinkData(task.get(LINKS), workspace);
        linkers.values().forEach(workspace::reads);
        List<Example> examples = data.examples(!task.get(Evaluation.SLICES).isEmpty());
        List<Trial<Ranked>> trials = new ArrayList<>();
        for (String when : task.get(WHEN)) {
            for (String pool : task.get(POOLS)) {
                linkers.forEach((name, linker) -> {
                    Place place = Place.of(task.get(LINKS).name(), name)
                            .with("pool", pool)
                            .with("when", when);
                    trials.add(new Trial<>(place, rank(data, examples, linker, new Search(pool, when))));
                });
            }
        }
        var evaluation = new Evaluation<>(task, METRICS, trials, false, workspace.workers());
        List<Score> scores = new ArrayList<>(evaluation.scores());
        trials.forEach(trial -> scores.addAll(accuracyByCoverage(trial)));
        List<String> notes = Lists.newArrayList(Iterables.concat(data.notes(), evaluation.notes()));
        Map<String, Object> systems = new HashMap<>(Maps.transformValues(linkers, workspace::settingsOf));
        return new TaskOutput(scores, predictions(trials), notes, systems, evaluation::test);
    }

    private static List<Observation<Ranked>> rank(
            LinkData data, List<Example> examples, Part<Linker> linker, Search search) {
        List<Observation<Ranked>> observations = new ArrayList<>();
        List<Set<String>> folds = data.folds(linker);
        for (List<Link> links : data.rankings(linker, search)) {
            int row = observations.size();
            Rank rank =
                    Rank.inOrder(links, link -> data.truths().get(row).issues().contains(link.issue()));
            observations.add(new Observation<>(
                    examples.get(row), new Ranked(links, rank, linker.get().isCalibrated(), folds.get(row))));
        }
        return observations;
    }

    /** HERMES's Table V: the share of right links among the surest tenth, two tenths, and so on, of each model's own. */
    private static List<Score> accuracyByCoverage(Trial<Ranked> trial) {
        List<Ranked> surestFirst = trial.observations().stream()
                .map(Observation::result)
                .sorted(Comparator.comparingDouble(Ranked::confidence).reversed())
                .toList();
        var byFold = Multimaps.asMap(Multimaps.index(surestFirst, Ranked::fold));
        List<Score> scores = new ArrayList<>();
        for (int tenths = 1; tenths <= 10; tenths++) {
            int covered = 0;
            double right = 0;
            for (List<Ranked> own : byFold.values()) {
                for (Ranked commit : own.subList(0, own.size() * tenths / 10)) {
                    covered++;
                    right += commit.rank().within(1);
                }
            }
            Place place = trial.place().with("coverage", PlainValues.number(tenths / 10.0));
            scores.add(new Score(place, "accuracy", right / covered));
        }
        return scores;
    }

    /** A commit with no link keeps a row, with no issue. */
    private static Table predictions(List<Trial<Ranked>> trials) {
        Table table = Table.create("predictions");
        List.of("system", "setting", "repo", "commit", "issue")
                .forEach(name -> table.addColumns(StringColumn.create(name)));
        table.addColumns(IntColumn.create("rank"), DoubleColumn.create("score"), BooleanColumn.create("correct"));
        for (Trial<Ranked> trial : trials) {
            for (Observation<Ranked> commit : trial.observations()) {
                List<Link> links = commit.result().links();
                Rank rank = commit.result().rank();
                for (int i = 0; i < Math.max(1, links.size()); i++) {
                    var row = table.appendRow();
                    row.setString("system", trial.place().system());
                    row.setString("setting", trial.place().setting());
                    row.setString("repo", commit.example().repo());
                    row.setString("commit", commit.id(0));
                    row.setBoolean("correct", !rank.isMissed() && rank.ahead() == i);
                    if (i < links.size()) {
                        row.setString("issue", links.get(i).issue());
                        row.setInt("rank", i + 1);
                        row.setDouble("score", links.get(i).score());
                    }
                }
            }
        }
        return table;
    }
}
