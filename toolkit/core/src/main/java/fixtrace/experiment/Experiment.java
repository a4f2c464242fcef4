package fixtrace.experiment;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import fixtrace.io.YamlFile;
import fixtrace.learn.Split;
import fixtrace.learn.system.SystemBuilder;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * An experiment that compares systems, built in code. Each method returns a changed copy, and sets the key of the
 * experiment file that has its name.
 */
public record Experiment(Part<Task> task) {
    private static final Path HERE = Path.of("").toAbsolutePath();

    /** One with no systems yet, under the split {@code twins}. */
    public static Experiment on(Part<Dataset> dataset) {
        return new Experiment(Task.KIND.read(Value.of(Map.of("use", "classify", "dataset", dataset))));
    }

    /** Runs one of the toolkit's own experiments, such as {@code hermes-table4}. */
    public static Result reproduce(String name) {
        return run(ExperimentFile.named(name, Folders.fromEnvironment().experiments()));
    }

    /** Runs an experiment of any task, written as in a file. */
    public static Result run(String yaml) {
        return run(ExperimentFile.read("experiment", YamlFile.parse(yaml), HERE));
    }

    private static Result run(Plan plan) {
        try (Workspace workspace = Workspace.standard()) {
            return Runner.run(plan, workspace);
        }
    }

    /** Sets any key of the {@code classify} task. */
    public Experiment set(String key, Object value) {
        return new Experiment(task.with(key, value));
    }

    /** Adds a system under the name that results will give it. A name may be used once. */
    public Experiment system(String name, SystemBuilder<?> system) {
        return put("systems", name, system.part());
    }

    /** Changes a setting in all systems. */
    public Experiment with(String setting, Object value) {
        return put("with", setting, value);
    }

    /** Runs all systems with each value of a setting. Several grids multiply. */
    public Experiment grid(String setting, Object... values) {
        return put("grid", setting, List.of(values));
    }

    /** Adds variants of a system: {@code how} is {@code leave-one-out}, {@code add-one} or {@code subsets}. */
    public Experiment ablate(String system, String how, String... views) {
        List<Value> ablations = new ArrayList<>(written("ablate").list());
        ablations.add(Value.of(ImmutableMap.of("system", system, "how", how, "views", List.of(views))));
        return set("ablate", ablations);
    }

    @SafeVarargs
    @SuppressWarnings("varargs") // the array is only read
    public final Experiment splits(Part<Split>... splits) {
        return set("splits", List.of(splits));
    }

    /** Repeats everything with each seed, and averages the scores. */
    public Experiment seeds(Integer... seeds) {
        return set("seeds", List.of(seeds));
    }

    /** What to measure, such as {@code "f1"} and {@code "auc"}. */
    public Experiment measures(String... measures) {
        return set("measures", List.of(measures));
    }

    /** Tests every other system against this one. */
    public Experiment baseline(String system) {
        return set("baseline", system);
    }

    /** The measure that is tested against the baseline. */
    public Experiment compare(String measure) {
        return set("compare", measure);
    }

    /** The measures that get an interval. */
    public Experiment intervals(String... measures) {
        return set("intervals", List.of(measures));
    }

    public Plan plan() {
        return new Plan("experiment", Map.of("title", Value.of("Scores")), List.of(task), HERE);
    }

    /** Trains and measures on all processors. Nothing is written but to the cache. */
    public Result run() {
        return run(plan());
    }

    /** The same in a workspace of the caller's, which stays open. */
    public Result run(Workspace workspace) {
        return Runner.run(plan(), workspace);
    }

    private Experiment put(String key, String name, Object value) {
        Map<String, Object> entries = new LinkedHashMap<>(written(key).map());
        if (entries.put(name, value) != null) {
            throw new InputException("'" + name + "' is given twice under " + key + ". Rename or remove one.");
        }
        return set(key, entries);
    }

    private Value written(String key) {
        return Value.of(requireNonNull(task.settings().get(key)));
    }

    /** The experiment as a file. */
    @Override
    public String toString() {
        return ExperimentFile.yaml(plan());
    }
}
