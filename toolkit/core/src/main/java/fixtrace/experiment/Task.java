package fixtrace.experiment;

import fixtrace.plugin.Kind;
import fixtrace.work.Shard;

/** A kind of work that yields scores, such as classifying or linking. */
@FunctionalInterface
public interface Task {
    Kind<Task> KIND = new Kind<>("task");

    TaskOutput run(Workspace workspace);

    /** Does a part of the training, and keeps it for a later {@link #run} on the same cache. A task that has nothing to share out does nothing. */
    default void share(Workspace workspace, Shard shard) {}

    /** Computes the stages that the task reads, without training. The bundle is written from them. */
    default void prepare(Workspace workspace) {
        run(workspace);
    }
}
