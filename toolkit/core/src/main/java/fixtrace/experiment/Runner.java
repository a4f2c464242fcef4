package fixtrace.experiment;

import fixtrace.store.Manifest;
import fixtrace.store.Store;
import fixtrace.work.Shard;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Runs experiments: for both papers, for the command and for notebooks. */
public final class Runner {
    private Runner() {}

    public static Result run(Plan plan, Workspace workspace) {
        List<Result> results = new ArrayList<>();
        run(List.of(plan), workspace, results::add);
        return results.get(0);
    }

    /** Hands over each result as soon as it is ready. If this call is interrupted, the next one resumes its training. */
    public static void run(List<Plan> plans, Workspace workspace, Consumer<Result> done) {
        plans.forEach(Plan::check);
        for (Plan plan : plans) {
            Store.Trace trace = workspace.begin(plan);
            List<TaskOutput> outputs =
                    plan.tasks().stream().map(task -> task.get().run(workspace)).toList();
            Provenance provenance = Provenance.of(plan, outputs, trace, workspace);
            done.accept(new Result(plan, outputs, provenance, workspace.usersFiles()));
        }
        workspace.store().clearCheckpoints();
    }

    /** Does one shard of the experiments' training. A later {@link #run} resumes from it. */
    public static void share(List<Plan> plans, Workspace workspace, Shard shard) {
        for (Plan plan : plans) {
            workspace.begin(plan);
            plan.tasks().forEach(task -> task.get().share(workspace, shard));
        }
    }

    /** Writes the stages that the experiments read as a bundle. */
    public static Manifest bundle(List<Plan> plans, Workspace workspace, Path folder) {
        prepare(plans, workspace);
        return workspace.store().writeBundle(folder);
    }

    /** Adds them to a bundle, which keeps all else. */
    public static Manifest addToBundle(List<Plan> plans, Workspace workspace, Path folder) {
        prepare(plans, workspace);
        return workspace.store().addToBundle(folder);
    }

    private static void prepare(List<Plan> plans, Workspace workspace) {
        for (Plan plan : plans) {
            workspace.begin(plan);
            plan.tasks().forEach(task -> task.get().prepare(workspace));
        }
    }
}
