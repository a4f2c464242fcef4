package fixtrace.experiment.task;

import com.google.common.collect.Multimaps;
import com.google.common.primitives.Ints;
import fixtrace.eval.Significance;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Place;
import fixtrace.experiment.Score;
import fixtrace.experiment.Task;
import fixtrace.experiment.TaskOutput;
import fixtrace.experiment.Workspace;
import fixtrace.learn.SparseVector;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.system.Classifier;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import fixtrace.rank.Rivals;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The task of ranking a system's features by their Fisher scores, in each project (SupBCFinder, Table III). */
record FisherScores(Dataset dataset, Part<Classifier> system, int top) implements Task {
    private static final Setting<Value> SYSTEM =
            Setting.free("system", null, "the system whose views are ranked; each should be a single measurement");
    private static final Setting<Integer> TOP =
            Setting.integer("top", 4, 1, 1000, "count the projects in which a feature is among this many best");

    private static final String ABOUT = "Ranks features by their Fisher scores.";
    static final Plugin<Task> PLUGIN =
            Plugin.of(Task.KIND, "rank-features", ABOUT, FisherScores::of, Classify.DATASET, SYSTEM, TOP);

    private static Task of(Part<Task> task) {
        Dataset dataset = task.get(Classify.DATASET).get();
        Part<Classifier> system = dataset.systems().read(task.get(SYSTEM));
        dataset.check(system);
        return new FisherScores(dataset, system, task.get(TOP));
    }

    @Override
    public TaskOutput run(Workspace workspace) {
        Dataset.Loaded data = dataset.load(workspace);
        List<ViewColumn> features = data.columns(List.of(system)).get(0);
        List<Integer> evaluated = Ints.asList(data.evaluated(system));
        List<Score> scores = new ArrayList<>();
        int[] inTop = new int[features.size()];
        var byProject =
                Multimaps.index(evaluated, row -> data.examples().get(row).project());
        for (String project : byProject.keySet()) {
            List<Integer> rows = byProject.get(project);
            Rivals fisher = new Rivals(
                    features,
                    feature -> Significance.fisherScore(
                            values(feature, data, rows, true), values(feature, data, rows, false)));
            for (int i = 0; i < features.size(); i++) {
                Place place = Place.of(data.name(), features.get(i).view()).in(project);
                scores.add(new Score(place, "fisher", fisher.merit(i)));
                scores.add(new Score(place, "rank", fisher.rank(i)));
                inTop[i] += fisher.rank(i) <= top ? 1 : 0;
            }
        }
        for (int i = 0; i < inTop.length; i++) {
            scores.add(new Score(Place.of(data.name(), features.get(i).view()), "projects-in-top", inTop[i]));
        }
        return TaskOutput.of(scores, data.notes());
    }

    private static double[] values(ViewColumn feature, Dataset.Loaded data, Collection<Integer> rows, boolean label) {
        return rows.stream()
                .filter(row -> data.examples().get(row).label() == label)
                .flatMap(row -> feature.get(row).stream())
                .mapToDouble(SparseVector::sum)
                .toArray();
    }
}
