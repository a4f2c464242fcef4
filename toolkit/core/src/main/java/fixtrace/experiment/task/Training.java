package fixtrace.experiment.task;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import fixtrace.experiment.Dataset;
import fixtrace.experiment.Provenance;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Repositories;
import fixtrace.experiment.data.links.LinkerTraining;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.Rows;
import fixtrace.learn.system.Classifier;
import fixtrace.learn.system.SavedSystem;
import fixtrace.learn.system.Trees;
import fixtrace.link.Linker;
import fixtrace.link.learned.LearnedLinker;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import fixtrace.source.lineage.Lineage;
import fixtrace.source.lineage.Lineages;
import fixtrace.store.ModelFile;
import java.io.File;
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
     * @param without projects to leave out, for a fair test on them: each by its name, a repository's name, or a clone's path or URL
     */
    public static ModelFile<SavedSystem> system(
            Part<Dataset> dataset, Value written, Collection<String> without, Workspace workspace) {
        Part<Classifier> system = dataset.get().systems().read(written);
        dataset.get().check(system);
        Dataset.Loaded data = dataset.get().load(workspace);
        List<Example> examples = data.examples();
        Set<String> projects = examples.stream().map(Example::project).collect(toCollection(TreeSet::new));
        List<String> leftOut = without.stream()
                .flatMap(given -> projectsMeant(given, data, workspace).stream())
                .distinct()
                .toList();
        int[] labelled = Arrays.stream(data.evaluated(system))
                .filter(row -> !leftOut.contains(examples.get(row).project()))
                .toArray();
        if (labelled.length == 0) {
            throw new InputException("Without " + String.join(", ", leftOut)
                    + ", nothing is left to train on. Add other projects to the dataset.");
        }
        Function<Example, ?> group =
                projects.size() - leftOut.size() >= FEWEST_PROJECTS ? Example::project : Example::twins;
        List<String> warnings = Confounds.warn(data, labelled, workspace);
        Rows rows = data.rows(system, data.training(system, new Fold(labelled, labelled)), group);
        SavedSystem trained =
                SavedSystem.of(system.get().views(), rows.fit(system.get().learner()));

        Map<String, Object> provenance = new TreeMap<>(provenance(system, workspace));
        List<String> notes = new ArrayList<>(data.notes());
        notes.addAll(warnings);
        rows.solverLog().note().ifPresent(notes::add);
        List<Example> learned =
                IntStream.range(0, rows.size()).mapToObj(rows::example).toList();
        provenance.putAll(
                Repositories.ofFirstIds(learned, data.clones(), workspace).record());
        provenance.putAll(Map.of("data", notes, "rows", rows.size(), "without", leftOut));
        ModelFile<SavedSystem> file = ModelFile.of(system.kind().name(), provenance, trained);
        if (!file.canBeSaved()) {
            throw new InputException("The system " + system.name()
                    + " has a learner whose models cannot be saved as data. Use svm, logistic or trees.");
        }
        return file;
    }

    private static Set<String> projectsMeant(String given, Dataset.Loaded data, Workspace workspace) {
        Map<String, String> projectOf = new TreeMap<>();
        data.examples().forEach(row -> projectOf.put(row.repo(), row.project()));
        data.examples().forEach(row -> projectOf.put(row.project(), row.project()));
        boolean isName = projectOf.containsKey(Value.spelt(given, projectOf.keySet()));
        if (isName || !(Locations.isUrl(given) || new File(given).isDirectory())) {
            return Set.of(requireNonNull(
                    projectOf.get(Value.of(Locations.shown(given)).oneOf("project", projectOf.keySet()))));
        }
        try (GitRepository clone = GitRepository.open(given)) {
            Set<String> projects = Repositories.projectsAmong(
                    data, new Lineages(List.of(Lineage.of(clone.name(), clone, Set.of()))), workspace);
            if (projects.isEmpty()) {
                throw new InputException(data.name() + " has no project with the history of " + clone.name()
                        + ". There is nothing to leave out, so do not name it.");
            }
            return projects;
        }
    }

    private static Map<String, Object> provenance(Part<?> part, Workspace workspace) {
        Map<String, String> inputs = workspace.store().currentTrace().inputs();
        String commit = Provenance.commitOf(workspace.folders().home());
        return Map.of(
                "settings", part.plain(), "inputs", inputs, "commit", commit, "libraries", Provenance.libraryJars());
    }
}
