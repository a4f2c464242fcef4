package fixtrace.experiment.task;

import com.google.common.collect.Lists;
import fixtrace.eval.Measure;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Prediction;
import fixtrace.experiment.Task;
import fixtrace.experiment.TaskOutput;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Trial.Observation;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.query.Place;
import fixtrace.experiment.task.Variants.Variant;
import fixtrace.io.Columns;
import fixtrace.learn.Split;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Setting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    private static final Setting<String> AVERAGE =
            Setting.choice("average", "measure all folds together, or take their mean", "pooled", "folds");
    private static final Setting<String> LABEL = Setting.text(
            "label", "", "a word that tells this task's scores from those of the experiment's other tasks");
    private static final List<Metric<Prediction>> METRICS =
            Measure.labels().stream().map(Measure::labelled).map(Metric::of).toList();
    private static final List<Setting<?>> OWN = List.of(
            DATASET, Variants.SYSTEMS, Variants.WITH, Variants.ABLATE, Variants.GRID, SPLITS, SEEDS, AVERAGE, LABEL);
    private static final Setting<?>[] SETTINGS = Evaluation.settings(OWN, METRICS, "f1", "precision", "recall", "f1");

    static final Plugin<Task> PLUGIN = Task.KIND
            .plugin("classify", Classify::new, SETTINGS)
            .about("Trains systems and measures them on held-out rows.");

    private final Part<Task> task;
    private final List<Variant> variants;

    private Classify(Part<Task> task) {
        this.task = task;
        this.variants = Variants.of(task, task.get(DATASET).get().systems(), task.get(LABEL));
        Evaluation.baseline(task, Lists.transform(variants, Variant::place));
        for (Setting<? extends List<?>> setting : List.of(SPLITS, SEEDS)) {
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
    public TaskOutput run(Workspace workspace) {
        Dataset.Loaded data = task.get(DATASET).get().load(workspace);
        variants.forEach(variant -> workspace.reads(variant.part()));
        CrossValidation validation = new CrossValidation(workspace, data, variants);
        List<Trial<Prediction>> trials = validation.run(task.get(SPLITS), task.get(SEEDS));
        var evaluation =
                new Evaluation<>(task, METRICS, trials, task.get(AVERAGE).equals("folds"), workspace.workers());

        List<String> remarks = new ArrayList<>(ClassifyNotes.onTwins(trials));
        remarks.addAll(evaluation.notes());
        remarks.addAll(ClassifyNotes.onSmallestFirst(trials, evaluation, task.get(Evaluation.MEASURES)));
        validation.solverLog().note().ifPresent(remarks::add);
        List<String> notes = new ArrayList<>(data.notes());
        remarks.forEach(remark -> notes.add(task.get(LABEL).isEmpty() ? remark : task.get(LABEL) + ": " + remark));
        Map<String, Object> systems = new HashMap<>();
        variants.forEach(
                variant -> systems.put(variant.place().name(), variant.part().plain()));
        Table predictions =
                trials.stream().map(Classify::predictions).reduce(Table::append).orElseThrow();
        return new TaskOutput(evaluation.scores(), predictions, notes, systems, evaluation::test, trials);
    }

    private static Table predictions(Trial<Prediction> trial) {
        List<Observation<Prediction>> rows = trial.observations();
        Place place = trial.place();
        String setting = place.setting();
        var columns = new Columns<>("predictions", rows)
                .text("system", row -> place.system())
                .text("setting", row -> setting)
                .text("split", row -> place.split())
                .integer("seed", Observation::seed)
                .integer("fold", Observation::fold);
        return Trial.ids(columns, rows)
                .flag("label", row -> row.example().label())
                .number("score", row -> row.result().score())
                .flag("predicted", row -> row.result().predicted())
                .text("dataset", row -> place.dataset())
                .table();
    }
}
