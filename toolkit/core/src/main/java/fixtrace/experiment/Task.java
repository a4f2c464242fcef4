package fixtrace.experiment;

import fixtrace.plugin.Kind;

/** A kind of work that yields scores, such as classifying or linking. */
@FunctionalInterface
public interface Task {
    Kind<Task> KIND = new Kind<>("task");

    TaskOutput run(Workspace workspace);

    /** Computes the stages that the task reads, without training. The bundle is written from them. */
    default void prepare(Workspace workspace) {
        run(workspace);
    }
}
