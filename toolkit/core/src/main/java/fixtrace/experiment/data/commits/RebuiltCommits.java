package fixtrace.experiment.data.commits;

import com.google.common.collect.Collections2;
import com.google.common.collect.Multimaps;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.io.Checksums;
import fixtrace.model.Commit;
import fixtrace.store.Stage;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The commits of a dataset as {@code data get rebuild} read them again from their repositories, to join to its stored features. */
record RebuiltCommits(FetchedCommits fetched, List<String> keys) {
    /** Empty if that command has not been run. An archive keeps which commits could be read. */
    static Optional<RebuiltCommits> of(String dataset, List<String> all, Workspace workspace) {
        FetchedCommits fetched = new FetchedCommits(workspace, dataset);
        Stage stage = Stage.of("rebuilt", 1, dataset).forOneRun();
        if (fetched.isEmpty() && !(workspace.isArchive() && workspace.store().isBundled(stage))) {
            return Optional.empty();
        }
        List<String> keys = workspace.store().list(stage, String.class, () -> {
            Set<String> readable = new LinkedHashSet<>(all);
            Multimaps.index(all, RebuiltCommits::repo).asMap().forEach((repo, own) -> {
                for (String id : fetched.lacking(repo, Collections2.transform(own, RebuiltCommits::id))) {
                    readable.remove(LabelledCommit.key(repo, id));
                }
            });
            return readable.stream().sorted().toList();
        });
        workspace.store().used("rebuilt commits of " + dataset, Checksums.of(keys.toString()));
        return Optional.of(new RebuiltCommits(fetched, keys));
    }

    Optional<Commit> find(String key) {
        return fetched.find(repo(key), id(key));
    }

    private static String repo(String key) {
        return key.substring(0, key.lastIndexOf('@'));
    }

    private static String id(String key) {
        return key.substring(key.lastIndexOf('@') + 1);
    }
}
