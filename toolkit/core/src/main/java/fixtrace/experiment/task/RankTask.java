package fixtrace.experiment.task;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.experiment.Place;
import fixtrace.experiment.Task;
import fixtrace.experiment.TaskOutput;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Trial.Observation;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.RankingData;
import fixtrace.experiment.data.RankingDataset;
import fixtrace.experiment.task.Variants.Variant;
import fixtrace.io.Columns;
import fixtrace.learn.Example;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.Split;
import fixtrace.learn.ViewColumn;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Setting;
import fixtrace.rank.Rank;
import fixtrace.rank.RankMeasure;
import fixtrace.rank.Rankers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/** The task of training rankers and measuring them on held-out queries. Splits cut the queries, so a shortlist stays whole. */
final class RankTask implements Task {
    private static final List<Metric<Ranked>> METRICS = Metric.ofRanks(Ranked::rank, RankMeasure.values());
    private static final List<Setting<?>> OWN = List.of(
            Classify.DATASET,
            Variants.SYSTEMS,
            Variants.WITH,
            Variants.ABLATE,
            Variants.GRID,
            Classify.SPLITS,
            Classify.SEEDS);

    static final Plugin<Task> PLUGIN = Plugin.of(
            Task.KIND,
            "rank",
            "Trains rankers and measures them on held-out queries.",
            RankTask::new,
            Evaluation.settings(OWN, METRICS, "mrr", "n", "p@1", "mrr", "recall@10"));

    private record Scored(Example candidate, double score) {}

    /** @param rank empty if the query has no right answer at all: it is then learned from, but not measured */
    private record Ranked(List<Scored> candidates, Optional<Rank> rank) {}

    private final Part<Task> task;
    private final RankingDataset<?, ?> dataset;
    private final List<Variant> variants;

    private RankTask(Part<Task> task) {
        if (!(task.get(Classify.DATASET).get() instanceof RankingDataset<?, ?> queries)) {
            throw task.where(Classify.DATASET)
                    .error(
                            "the task rank needs a dataset of queries, such as links. For this one, use the task classify.");
        }
        this.task = task;
        this.dataset = queries;
        this.variants = Variants.of(task, Rankers.KIND, "");
        Classify.check(task, variants);
    }

    /** Nothing of it is stored. */
    @Override
    public void prepare(Workspace workspace) {}

    @Override
    public TaskOutput run(Workspace workspace) {
        RankingData<?, ?> data = dataset.load(workspace);
        int[] all = IntStream.range(0, data.queries().size()).toArray();
        List<Trial<Ranked>> trials = new ArrayList<>();
        Set<String> ofProjects = new HashSet<>();
        Map<String, Object> systems = new HashMap<>();
        for (Part<Split> split : task.get(Classify.SPLITS)) {
            workspace.reads(split);
            List<DatasetFold> folds = new ArrayList<>();
            task.get(Classify.SEEDS).forEach(seed -> folds.addAll(DatasetFold.of(split, seed, data.queries(), all)));
            if (DatasetFold.speakOfProjects(folds, data.queries())) {
                ofProjects.add(split.name());
            }
            for (Variant variant : variants) {
                workspace.reads(variant.part());
                Place own = variant.place();
                systems.put(own.name(), workspace.settingsOf(variant.part()));
                List<ViewColumn> views = data.columns(List.of(variant.part())).get(0);
                var tested = workspace
                        .workers()
                        .map("training " + own.name(), folds, fold -> test(data, variant, views, fold));
                Place place = new Place(data.name(), Place.ALL, own.system(), own.qualifiers(), split.name());
                trials.add(
                        new Trial<>(place, tested.stream().flatMap(List::stream).toList()));
            }
        }
        var evaluation = new Evaluation<>(
                task,
                METRICS,
                trials,
                GroupedRows.Scope.POOLED,
                place -> ofProjects.contains(place.split()),
                workspace.workers());
        List<String> notes = Lists.newArrayList(Iterables.concat(data.notes(), evaluation.notes()));
        return new TaskOutput(evaluation.scores(), predictions(trials), notes, systems, evaluation::test);
    }

    private static List<Observation<Ranked>> test(
            RankingData<?, ?> data, Variant variant, List<ViewColumn> views, DatasetFold placed) {
        int[] groups = IntStream.range(0, data.queries().size())
                .flatMap(query -> data.rowsOf(query).map(row -> placed.groups().getInt(query)))
                .toArray();
        int[] training =
                Arrays.stream(placed.fold().train()).flatMap(data::rowsOf).toArray();
        Rows rows = Rows.of(data.examples(), groups, placed.seed(), training).with(views);
        Model model = rows.fit(variant.part().get().learner());
        List<Ranked> results = new ArrayList<>();
        for (int query : placed.fold().test()) {
            List<Scored> scored = data.rowsOf(query)
                    .mapToObj(row -> new Scored(data.examples().get(row), model.score(new Row(views, row))))
                    .toList();
            scored.forEach(each -> variant.checkScore(each.score()));
            Rank rank =
                    Rank.byScore(scored, Scored::score, each -> each.candidate().label());
            results.add(new Ranked(scored, data.queries().get(query).label() ? Optional.of(rank) : Optional.empty()));
        }
        return placed.observed(results, data.queries());
    }

    private static Table predictions(List<Trial<Ranked>> trials) {
        record Line(Place place, Observation<Ranked> query, Example candidate, double score) {}
        List<Line> lines = new ArrayList<>();
        for (Trial<Ranked> trial : trials) {
            for (Observation<Ranked> query : trial.observations()) {
                for (Scored scored : query.result().candidates()) {
                    lines.add(new Line(trial.place(), query, scored.candidate(), scored.score()));
                }
            }
        }
        return new Columns<>("predictions", lines)
                .text("system", line -> line.place().system())
                .text("setting", line -> line.place().setting())
                .text("split", line -> line.place().split())
                .integer("seed", line -> line.query().seed())
                .integer("fold", line -> line.query().fold())
                .text("repo", line -> line.candidate().repo())
                .text("query", line -> line.candidate().ids().get(0))
                .text("candidate", line -> line.candidate().ids().get(1))
                .flag("label", line -> line.candidate().label())
                .number("score", Line::score)
                .table();
    }
}
