package fixtrace.experiment.task;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Lists;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Findings;
import fixtrace.experiment.Score;
import fixtrace.experiment.Task;
import fixtrace.experiment.Workspace;
import fixtrace.learn.Split;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Setting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The task of training systems and measuring them on held-out rows. */
final class Classify implements Task {
    static final Setting<Part<Dataset>> DATASET =
            Setting.part("dataset", Dataset.KIND, null, "the labelled commits or pairs");
    private static final Setting<List<Part<Split>>> SPLITS =
            Setting.part("splits", Split.KIND, null, "how rows are held out").listed(List.of("twins"));
    private static final Setting<List<Integer>> SEEDS = Setting.integer(
                    "seeds", 1, 0, Integer.MAX_VALUE, "repeat with each seed, and average")
            .listed(List.of(1));

    private static final Setting<String> LABEL = Setting.text(
            "label", "", "a word that tells this task's scores from those of the experiment's other tasks");

    static final Plugin<Task> PLUGIN = Plugin.of(
            Task.KIND,
            "classify",
            "Trains systems and measures them on held-out rows.",
            Classify::new,
            DATASET,
            Variants.SYSTEMS,
            Variants.WITH,
            Variants.ABLATE,
            Variants.GRID,
            SPLITS,
            SEEDS,
            Scoring.MEASURES,
            Scoring.AVERAGE,
            Scoring.INTERVALS,
            Scoring.BY_PROJECT,
            Scoring.SLICES,
            Scoring.BASELINE,
            Scoring.COMPARE,
            LABEL);

    private final Part<Task> task;
    private final List<Variant> variants;
    private final String baseline;

    private Classify(Part<Task> task) {
        this.task = task;
        this.variants = Variants.of(task, task.get(DATASET).get().systems(), task.get(LABEL));
        List<String> names = variants.stream()
                .flatMap(variant -> Stream.of(variant.system(), variant.name()))
                .distinct()
                .toList();
        String baseline = task.get(Scoring.BASELINE);
        this.baseline = baseline.isEmpty()
                ? ""
                : task.where(Scoring.BASELINE).child(baseline).oneOf("baseline", names);
        for (Setting<? extends List<?>> setting : List.of(SPLITS, SEEDS, Scoring.MEASURES)) {
            if (task.get(setting).isEmpty()) {
                throw task.where(setting)
                        .error("'" + setting.name() + "' is empty. Give at least one, or leave the key out.");
            }
        }
        if (task.get(SPLITS).stream().map(Part::name).distinct().count()
                < task.get(SPLITS).size()) {
            throw task.where(SPLITS).error("two splits have the same name. Put each in an experiment of its own.");
        }
    }

    @Override
    public void prepare(Workspace workspace) {
        Dataset.Loaded data = task.get(DATASET).get().load(workspace);
        data.identity(); // it names inputs that no view need read
        data.columns(Lists.transform(variants, Variant::part));
        variants.forEach(variant -> data.evaluated(variant.part()));
    }

    @Override
    public Findings run(Workspace workspace) {
        Dataset.Loaded data = task.get(DATASET).get().load(workspace);
        variants.forEach(variant -> workspace.reads(variant.part()));
        CrossValidation validation = new CrossValidation(workspace, data, variants);
        List<Trial> trials = validation.run(task.get(SPLITS), task.get(SEEDS));
        Scoring scoring = new Scoring(task.with(Scoring.BASELINE.name(), baseline), data.name());
        List<Score> scores = scoring.scores(trials, workspace.workers());

        List<String> remarks = new ArrayList<>(Trial.twinNotes(trials));
        remarks.addAll(scoring.notes());
        validation.solverLog().note().ifPresent(remarks::add);
        List<String> notes = new ArrayList<>(data.notes());
        remarks.forEach(remark -> notes.add(task.get(LABEL).isEmpty() ? remark : task.get(LABEL) + ": " + remark));
        return new Findings(
                scores,
                predictions(trials, data.idColumns(), data.name()),
                notes,
                variants.stream()
                        .collect(toMap(Variant::name, variant -> variant.part().plain())),
                scoring::test);
    }

    private static Table predictions(List<Trial> trials, List<String> idColumns, String dataset) {
        List<Trial> trial = trials.stream()
                .flatMap(each -> Collections.nCopies(each.predictions().size(), each).stream())
                .toList();
        List<Trial.Prediction> rows =
                trials.stream().flatMap(each -> each.predictions().stream()).toList();
        Table table = Table.create(
                "predictions",
                StringColumn.create(
                        "system", trial.stream().map(each -> each.variant().system())),
                StringColumn.create(
                        "setting", trial.stream().map(each -> each.variant().setting())),
                StringColumn.create("split", trial.stream().map(Trial::split)),
                IntColumn.create("seed", rows.stream().mapToInt(Trial.Prediction::seed)),
                IntColumn.create("fold", rows.stream().mapToInt(Trial.Prediction::fold)),
                StringColumn.create(
                        idColumns.get(0), rows.stream().map(row -> row.example().repo())));
        IntStream.range(1, idColumns.size())
                .forEach(i -> table.addColumns(StringColumn.create(
                        idColumns.get(i),
                        rows.stream().map(row -> row.example().ids().get(i - 1)))));
        return table.addColumns(
                BooleanColumn.create(
                        "label", rows.stream().map(row -> row.example().label())),
                DoubleColumn.create("score", rows.stream().mapToDouble(Trial.Prediction::score)),
                BooleanColumn.create("predicted", rows.stream().map(Trial.Prediction::predicted)),
                StringColumn.create("dataset", Collections.nCopies(rows.size(), dataset)));
    }
}
