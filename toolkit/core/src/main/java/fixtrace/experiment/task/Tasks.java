package fixtrace.experiment.task;

import fixtrace.experiment.Dataset;
import fixtrace.experiment.Task;
import fixtrace.experiment.TaskOutput;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import java.util.List;

/** The built-in tasks. */
public final class Tasks implements PluginProvider {
    @Override
    public List<Plugin<?>> plugins() {
        Plugin<Task> describe =
                Plugin.of(Task.KIND, "describe", "Counts what a dataset holds.", Tasks::describe, Classify.DATASET);
        return List.of(
                Classify.PLUGIN, Classify.RANK, LinkTask.PLUGIN, FisherScores.PLUGIN, Histories.PLUGIN, describe);
    }

    private static Task describe(Part<Task> task) {
        return workspace -> {
            Dataset.Loaded data = task.get(Classify.DATASET).get().load(workspace);
            return TaskOutput.of(data.describe(), data.notes());
        };
    }
}
