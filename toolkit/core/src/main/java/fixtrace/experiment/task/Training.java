package fixtrace.experiment.task;

import static java.util.stream.Collectors.toCollection;

import fixtrace.experiment.Build;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.links.LinkerTraining;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.Rows;
import fixtrace.learn.system.Classifier;
import fixtrace.learn.system.SavedSystem;
import fixtrace.learn.tree.Trees;
import fixtrace.link.Linker;
import fixtrace.link.learned.LearnedLinker;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import fixtrace.store.ModelFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Trains the models that ship with the toolkit, or a user's in their place. */
public final class Training {
    /** One for each inner fold. */
    private static final int FEWEST_PROJECTS = 5;

    private Training() {}

    /** A learned linker, on all explicit links of the source data. */
    public static ModelFile<Trees> linker(Part<Linker> linker, Workspace workspace) {

        Trees trees = new LinkerTraining(workspace, linker).all();
        Map<String, Object> provenance = new TreeMap<>(provenance(linker, workspace));
        provenance.putAll(((LearnedLinker) linker.get()).provenance());
        return ModelFile.of(linker.name(), provenance, trees);
    }

    /**
     * A detector or finder, on all labelled rows of a dataset. Its threshold is chosen on folds that keep projects apart,
     * since it is meant for other projects, or twins apart if there are few projects.
     *
     * @param without projects to leave out, for a fair test on them
     */
    public static ModelFile<SavedSystem> system(
            Part<Dataset> dataset, Value written, Collection<String> without, Workspace workspace) {

        Part<Classifier> system = dataset.get().systems().read(written);
        Dataset.Loaded data = dataset.get().load(workspace);
        List<Example> examples = data.examples();
        Set<String> projects = examples.stream().map(Example::project).collect(toCollection(TreeSet::new));
        List<String> leftOut = without.stream()
                .map(project -> Value.of(project).oneOf("project", projects))
                .toList();
        int[] labelled = Arrays.stream(data.evaluated(system))
                .filter(row -> !leftOut.contains(examples.get(row).project()))
                .toArray();
        Function<Example, ?> group =
                projects.size() - without.size() >= FEWEST_PROJECTS ? Example::project : Example::twins;
        List<String> warnings = Confounds.warn(data, labelled, workspace);
        Rows rows = data.rows(system, data.training(system, new Fold(labelled, labelled)), group);
        SavedSystem trained =
                SavedSystem.of(system.get().views(), rows.fit(system.get().learner()));

        Map<String, Object> provenance = new TreeMap<>(provenance(system, workspace));
        List<String> notes = new ArrayList<>(data.notes());
        notes.addAll(warnings);
        rows.solverLog().note().ifPresent(notes::add);
        provenance.put(
                "repositories",
                IntStream.range(0, rows.size())
                        .mapToObj(i -> rows.example(i).repo())
                        .distinct()
                        .sorted()
                        .toList());
        provenance.putAll(Map.of("data", notes, "rows", rows.size(), "without", leftOut));
        ModelFile<SavedSystem> file = ModelFile.of(system.kind().name(), provenance, trained);
        if (!file.canBeSaved()) {
            throw new InputException("The system " + system.name()
                    + " has a learner whose models cannot be saved as data. Use svm, logistic or trees.");
        }
        return file;
    }

    private static Map<String, Object> provenance(Part<?> part, Workspace workspace) {
        Map<String, String> inputs = workspace.store().currentTrace().inputs();
        String commit = Build.commit(workspace.folders().home());
        return Map.of("settings", part.plain(), "inputs", inputs, "commit", commit, "libraries", Build.libraries());
    }
}
