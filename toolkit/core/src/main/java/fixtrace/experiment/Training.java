package fixtrace.experiment;

import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.core.JsonProcessingException;
import fixtrace.experiment.data.LinkerTraining;
import fixtrace.learn.Classifier;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.Rows;
import fixtrace.learn.Split;
import fixtrace.learn.Trained;
import fixtrace.learn.Trees;
import fixtrace.link.LearnedLinker;
import fixtrace.link.Linker;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import fixtrace.store.Json;
import fixtrace.store.ModelFile;
import fixtrace.store.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Trains the models that ship with the toolkit, or a user's in their place. */
public final class Training {
    private static final int FEWEST_PROJECTS = 5;

    private Training() {}

    /** A learned linker, on all explicit links of the source data. */
    public static ModelFile<Trees> linker(Part<Linker> linker, Workspace workspace) {
        Store.Trace trace = workspace.store().traced();
        Trees trees = new LinkerTraining(workspace, linker).all();
        Map<String, Object> provenance = new TreeMap<>(provenance(linker, trace));
        provenance.putAll(((LearnedLinker) linker.get()).provenance());
        return ModelFile.of(linker.name(), provenance, trees);
    }

    /**
     * A detector or finder, on all labelled rows of a dataset. Its threshold is chosen on folds that keep projects apart,
     * since it is meant for other projects, or twins apart if there are few projects.
     *
     * @param without projects to leave out, for a fair test on them
     */
    public static ModelFile<Trained> system(
            Part<Dataset> dataset, Value written, Collection<String> without, Workspace workspace) {
        Store.Trace trace = workspace.store().traced();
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
        int[] groups = Split.groupsBy(
                examples, projects.size() - without.size() >= FEWEST_PROJECTS ? Example::project : Example::twins);
        Rows rows = Rows.of(examples, groups, 1, data.training(system, new Fold(labelled, labelled)))
                .with(data.columns(List.of(system)).get(0));
        Trained trained = Trained.of(system.get().views(), rows.fit(system.get().learner()));
        try {
            Json.MAPPER.treeToValue(Json.MAPPER.valueToTree(trained), Trained.class);
        } catch (JsonProcessingException | IllegalArgumentException e) {
            throw new InputException(
                    "The system " + system.name()
                            + " has a learner whose models cannot be saved as data. Use svm, logistic or trees.",
                    e);
        }
        Map<String, Object> provenance = new TreeMap<>(provenance(system, trace));
        List<String> notes = new ArrayList<>(data.notes());
        rows.solverLog().note().ifPresent(notes::add);
        provenance.putAll(Map.of("data", notes, "rows", rows.size(), "without", leftOut));
        return ModelFile.of(system.kind().name(), provenance, trained);
    }

    private static Map<String, Object> provenance(Part<?> part, Store.Trace trace) {
        return Map.of(
                "settings",
                part.plain(),
                "inputs",
                trace.inputs(),
                "commit",
                Build.commit(),
                "libraries",
                Build.libraries());
    }
}
