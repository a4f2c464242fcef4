package fixtrace.history;

import com.google.common.base.Suppliers;
import fixtrace.model.CommitGraph;
import fixtrace.model.InputException;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Which of a commit's ancestors changed which paths. It gives ids and no message, and an answer depends on the commit alone: not on
 * a range, the branches, or what came later. It is safe to use from several threads.
 */
@FunctionalInterface
public interface FileHistories {
    /** The ids of the commit's ancestors that changed any of the paths, without merges. A rename changes two paths. */
    Set<String> changesBefore(String id, Collection<String> paths);

    /** Reads nothing until it is asked, and then the files of each ancestor once. So share it among a repository's commits. */
    static FileHistories in(GitRepository repository) {
        Supplier<PathIndex> ofBranches = Suppliers.memoize(() -> {
            if (repository.isShallow()) {
                throw new InputException("The clone of '" + repository.name() + "' is shallow, so the histories of"
                        + " its files are cut short. Complete it with 'git fetch --unshallow'.");
            }
            List<Revision> revisions = repository.allRevisions(GitRepository.ALL, message -> "");
            return new PathIndex(new CommitGraph(revisions), repository::changedFiles);
        });
        return (id, paths) -> ofBranches.get().has(id)
                ? ofBranches.get().changesBefore(id, paths)
                : new PathIndex(repository.history(id), repository::changedFiles).changesBefore(id, paths);
    }
}
