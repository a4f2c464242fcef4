package fixtrace.experiment.task;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Place;
import fixtrace.experiment.Prediction;
import fixtrace.experiment.Task;
import fixtrace.experiment.TaskOutput;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Trial.Observation;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.task.Variants.Variant;
import fixtrace.hermes.Detector;
import fixtrace.io.Checksums;
import fixtrace.io.Columns;
import fixtrace.io.FileLock;
import fixtrace.learn.Fold;
import fixtrace.learn.Split;
import fixtrace.learn.Splits;
import fixtrace.learn.View;
import fixtrace.learn.system.Classifier;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import fixtrace.work.Shard;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import tech.tablesaw.api.Table;

/** The task of training systems and measuring them on held-out rows. */
final class Classify implements Task {
    static final Setting<Part<Dataset>> DATASET =
            Setting.part("dataset", Dataset.KIND, null, "the labelled commits, pairs or queries");
    private static final Setting<Optional<Part<Dataset>>> TRAINING = new Setting<>(
            "training",
            "",
            "another dataset to train on; then every row of the first is tested",
            Classify::optionalDataset);
    private static final Setting<List<Part<Split>>> SPLITS =
            Setting.part("splits", Split.KIND, null, "how rows are held out").listed(List.of("twins"));
    private static final Setting<List<Integer>> SEEDS = Setting.integer(
                    "seeds", 1, 0, Integer.MAX_VALUE, "repeat with each seed, and average")
            .listed(List.of(1));
    private static final Setting<String> AVERAGE = Setting.choice(
            "average",
            "pool the folds' decisions, or take the mean of their measures; scores are always ranked within folds",
            "pooled",
            "folds");
    private static final Setting<String> LABEL = Setting.text(
            "label", "", "a word that tells this task's scores from those of the experiment's other tasks");
    private static final Setting<String> MEASURED =
            Setting.text("measured", "", "measure only the tested rows with this tag");
    private static final List<Setting<?>> OWN = List.of(
            DATASET,
            TRAINING,
            Variants.SYSTEMS,
            Variants.WITH,
            Variants.ABLATE,
            Variants.GRID,
            SPLITS,
            SEEDS,
            AVERAGE,
            MEASURED,
            LABEL);
    private static final Setting<?>[] SETTINGS =
            Evaluation.settings(OWN, Placed.metrics(), "f1", "precision", "recall", "f1");

    static final Plugin<Task> PLUGIN = Plugin.of(
            Task.KIND, "classify", "Trains systems and measures them on held-out rows.", Classify::new, SETTINGS);
    static final Plugin<Task> RANK = PLUGIN.preset(
            "rank",
            "The same, with the measures of ranking a query's candidates.",
            Map.ofEntries(
                    Map.entry("measures", List.of("queries", "p@1", "mrr", "recall@10")),
                    Map.entry("intervals", List.of("mrr")),
                    Map.entry("compare", "mrr")));

    private final Part<Task> task;
    private final Dataset dataset;
    private final List<Variant> variants;
    private final List<Part<Split>> splits;

    private Classify(Part<Task> task) {
        this.task = task;
        this.dataset = task.get(DATASET).get();
        if (task.name().equals(RANK.name()) && dataset.systems().equals(Detector.KIND)) {
            throw task.where(DATASET).error("the task rank needs queries, as in links. For commits, use classify.");
        }
        this.variants = Variants.of(task, dataset.systems(), task.get(LABEL));
        check();
        this.splits = task.get(TRAINING).isEmpty() ? task.get(SPLITS) : List.of(Splits.named("whole"));
        task.get(TRAINING).ifPresent(this::checkTraining);
    }

    /** Refuses wrong systems, splits and seeds before any data is read. */
    private void check() {
        variants.forEach(variant -> dataset.check(variant.part()));
        Evaluation.baseline(task, Lists.transform(variants, Variant::place));
        for (Setting<? extends List<?>> setting : List.of(SPLITS, SEEDS)) {
            if (task.get(setting).isEmpty()) {
                throw task.where(setting)
                        .error("'" + setting.name() + "' is empty. Give at least one, or leave it out.");
            }
        }
        List<String> names = Lists.transform(task.get(SPLITS), Part::name);
        if (Set.copyOf(names).size() < names.size()) {
            throw task.where(SPLITS).error("two splits have the same name. Put each in an experiment of its own.");
        }
    }

    private static Optional<Part<Dataset>> optionalDataset(Value value) {
        return value.content().equals("") ? Optional.empty() : Optional.of(Dataset.KIND.read(value));
    }

    private void checkTraining(Part<Dataset> other) {
        if (!other.get().systems().equals(dataset.systems())) {
            throw task.where(TRAINING)
                    .error("the two datasets have different rows, such as commits and pairs. Give two of a kind.");
        }
        variants.forEach(variant -> other.get().check(variant.part()));
        List<String> allowed = List.of("twins", "whole");
        if (!task.get(SPLITS).stream().allMatch(split -> split.isBuiltIn() && allowed.contains(split.name()))) {
            throw task.where(SPLITS).error("with 'training', every row is tested once. Leave 'splits' out.");
        }
    }

    @Override
    public void prepare(Workspace workspace) {
        Dataset.Loaded data = load(workspace);
        data.identity(); // it names inputs that no view need read
        CrossValidation validation = new CrossValidation(workspace, data, variants);
        for (Variant variant : variants) {
            int[] rows = validation.rows(variant);
            data.training(variant.part(), new Fold(rows, rows));
        }
    }

    /** One shard at a time reads the data, so that the first computes the features and the others find them in the cache. */
    @Override
    public void share(Workspace workspace, Shard shard) {
        Supplier<CrossValidation> validation =
                Suppliers.memoize(() -> new CrossValidation(workspace, load(workspace), variants));
        Path lock = workspace.folders().cache().resolve("locks").resolve(Checksums.of(task.key()));
        Uncheck.run(() -> FileLock.holding(lock, () -> {
            var unused = validation.get();
        }));
        validation.get().train(splits, task.get(SEEDS), shard);
    }

    private Dataset.Loaded load(Workspace workspace) {
        variants.forEach(variant -> workspace.reads(variant.part()));
        splits.forEach(workspace::reads);
        Dataset.Loaded tested = dataset.load(workspace);
        return task.get(TRAINING)
                .<Dataset.Loaded>map(other -> new Transfer(tested, other.get().load(workspace), workspace))
                .orElse(tested);
    }

    @Override
    public TaskOutput run(Workspace workspace) {
        Dataset.Loaded data = load(workspace);
        CrossValidation validation = new CrossValidation(workspace, data, variants);
        Workers workers = workspace.workers();
        Variant first = variants.get(0);
        int[] rows = validation.rows(first);
        int[] trained = task.get(TRAINING).isEmpty() ? rows : data.training(first.part(), new Fold(rows, rows));
        List<String> warnings = Confounds.warn(data, trained, workspace);
        List<Part<View<?>>> views = Classifier.viewsOf(Lists.transform(variants, Variant::part));
        Set<String> onViews = ClassifyNotes.onViews(views, validation.columns(), data, rows, workers.progress());
        List<Trial<Prediction>> tested = validation.run(splits, task.get(SEEDS));
        List<Trial<Prediction>> trials = tested.stream().map(this::measured).toList();
        boolean saved =
                variants.stream().anyMatch(variant -> variant.part().name().equals("saved"));
        var placed = Lists.transform(tested, trial -> measured(Placed.of(trial, data.missed(), dataset.systems())));
        Predicate<Place> ofProjects = trial -> saved || validation.speaksOfProjects(trial.split());
        var evaluation = new Evaluation<>(task, Placed.metrics(), List.copyOf(placed), scope(), ofProjects, workers);

        List<String> remarks = new ArrayList<>(onViews);
        remarks.addAll(ClassifyNotes.onTwins(trials));
        remarks.addAll(evaluation.notes());
        remarks.addAll(ClassifyNotes.onSmallestFirst(trials, evaluation, task.get(Evaluation.MEASURES)));
        remarks.addAll(validation.notes());
        List<String> notes = new ArrayList<>(data.notes());
        notes.addAll(warnings);
        remarks.forEach(remark -> notes.add(task.get(LABEL).isEmpty() ? remark : task.get(LABEL) + ": " + remark));
        Map<String, Object> systems = new HashMap<>();
        variants.forEach(variant -> systems.put(variant.place().name(), workspace.settingsOf(variant.part())));

        Table predictions =
                trials.stream().map(this::predictions).reduce(Table::append).orElseThrow();
        var mistakes = Suppliers.memoize(() -> new Mistakes(data, views, workers).in(trials));
        return new TaskOutput(evaluation.scores(), predictions, notes, systems, evaluation::test, trials, mistakes);
    }

    private GroupedRows.Scope scope() {
        if (task.get(AVERAGE).equals("folds")) {
            return GroupedRows.Scope.FOLDS;
        }
        return task.get(MEASURED).isEmpty() ? GroupedRows.Scope.POOLED : GroupedRows.Scope.SUBSET;
    }

    private <R> Trial<R> measured(Trial<R> trial) {
        String tag = task.get(MEASURED);
        List<Observation<R>> rows = trial.observations().stream()
                .filter(row -> tag.isEmpty() || row.example().tags().contains(tag))
                .toList();
        if (rows.isEmpty()) {
            throw task.where(MEASURED)
                    .error("no tested row has the tag '" + tag + "'. Leave 'measured' out, or tag some rows.");
        }
        return new Trial<>(trial.place(), rows);
    }

    private Table predictions(Trial<Prediction> trial) {
        List<Observation<Prediction>> rows = trial.observations();
        Place place = trial.place();
        String setting = place.setting();
        var columns = new Columns<>("predictions", rows)
                .text("system", row -> place.system())
                .text("setting", row -> setting)
                .text("split", row -> place.split())
                .integer("seed", Observation::seed)
                .integer("fold", Observation::fold);
        return Trial.ids(columns, rows, dataset.systems())
                .flag("label", row -> row.example().label())
                .number("score", row -> row.result().score())
                .flag("predicted", row -> row.result().predicted())
                .text("dataset", row -> place.dataset())
                .table();
    }
}
