package fixtrace.experiment.data.commits;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Multimaps;
import com.google.common.collect.Streams;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Issues;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.experiment.data.LabelledCommits;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** A dataset's commits and issues in one workspace. They are read only when a stage has to be computed from them. */
record ListedCommits(LabelledCommits dataset, Workspace workspace, String checksum, Supplier<Issues> issues) {
    static List<LabelledCommit> read(LabelledCommits dataset, Workspace workspace) {
        return workspace.loaded(List.of("labelled", dataset), () -> dataset.commits(workspace));
    }

    /** The commit with a {@link LabelledCommit#key}. */
    Commit commit(String key) {
        Map<String, LabelledCommit> commits = workspace.loaded(List.of("by key", checksum), this::byKey);
        return requireNonNull(commits.get(key)).commit().get();
    }

    /** A function of each of some commits, which are read in parallel and then let go. */
    <T> List<T> map(String job, List<String> keys, Function<Commit, T> function) {
        List<String> ordered = inReadingOrder(keys);
        List<T> values = workspace.workers().map(job, ordered, key -> function.apply(commit(key)));
        Map<String, T> byKey = new HashMap<>();
        Streams.forEachPair(ordered.stream(), values.stream(), byKey::put);
        return keys.stream().map(byKey::get).toList();
    }

    /** Repository by repository, since only the few that were read last are in memory. */
    static List<String> inReadingOrder(List<String> keys) {
        return List.copyOf(Multimaps.index(keys, LabelledCommit::repoOf).values());
    }

    private Map<String, LabelledCommit> byKey() {
        Map<String, LabelledCommit> commits = new HashMap<>();
        for (LabelledCommit commit : read(dataset, workspace)) {
            if (commit.time() != null && commits.put(commit.key(), commit) != null) {
                throw new InputException("The dataset lists " + commit.key() + " twice. Remove one.");
            }
        }
        return commits;
    }
}
