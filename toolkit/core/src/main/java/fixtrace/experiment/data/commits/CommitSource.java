package fixtrace.experiment.data.commits;

import static java.util.Objects.requireNonNull;

import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Issues;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A dataset's commits and issues in one workspace. They are read only when a stage has to be computed from them.
 *
 * @param checksum identifies the commits and their labels
 */
record CommitSource(
        Workspace workspace,
        String checksum,
        Supplier<List<LabelledCommit>> labelled,
        Supplier<Issues> issues,
        boolean isAtHand,
        boolean canBeRebuilt) {
    /** The commit with a {@link LabelledCommit#key}. */
    Commit commit(String key) {
        Map<String, LabelledCommit> commits = workspace.loaded(List.of("by key", checksum), this::byKey);
        return requireNonNull(commits.get(key)).commit().get();
    }

    List<Commit> commits(List<String> keys) {
        return workspace.workers().map("reading commits", keys, this::commit);
    }

    private Map<String, LabelledCommit> byKey() {
        Map<String, LabelledCommit> commits = new HashMap<>();
        for (LabelledCommit commit : labelled.get()) {
            String key = LabelledCommit.key(commit.repo(), commit.id());
            if (commit.time() != null && commits.put(key, commit) != null) {
                throw new InputException("The dataset lists " + key + " twice. Remove one.");
            }
        }
        return commits;
    }
}
