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
import java.util.LinkedHashMap;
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
        Map<String, LabelledCommit> commits = workspace.loaded(List.of("by key", checksum), this::usable);
        return requireNonNull(commits.get(key)).commit().get();
    }

    /** A function of each of some commits, which are read in parallel and then let go. */
    <T> List<T> map(String job, List<String> keys, Function<Commit, T> function) {
        List<String> ordered = inReadingOrder(keys);
        List<T> values = workspace.workers().map(job, ordered, key -> function.apply(commit(key)));
        return keys.stream().map(byKey(ordered, values)::get).toList();
    }

    /** Each value under the key at its position, in their order. */
    static <T> Map<String, T> byKey(List<String> keys, List<T> values) {
        Map<String, T> byKey = new LinkedHashMap<>();
        Streams.forEachPair(keys.stream(), values.stream(), byKey::put);
        return byKey;
    }

    /** Repository by repository, since only the few that were read last are in memory. */
    static List<String> inReadingOrder(List<String> keys) {
        return List.copyOf(Multimaps.index(keys, LabelledCommit::repoOf).values());
    }

    private Map<String, LabelledCommit> usable() {
        Map<String, LabelledCommit> commits = new HashMap<>();
        for (LabelledCommit commit : read(dataset, workspace)) {
            if (commit.time() != null && commits.put(commit.key(), commit) != null) {
                throw new InputException("The dataset lists " + commit.key() + " twice. Remove one.");
            }
        }
        return commits;
    }
}
