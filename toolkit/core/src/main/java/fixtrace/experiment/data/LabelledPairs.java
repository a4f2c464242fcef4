package fixtrace.experiment.data;

import fixtrace.experiment.Workspace;
import fixtrace.source.git.GitRepository;
import java.util.List;
import java.util.Optional;

/** A dataset for finders. Wrap it in a {@code PairDataset}, which adds twins, pull requests to train on, caching and provenance. */
@FunctionalInterface
public interface LabelledPairs {
    /** A fix and a later commit, by their full ids. */
    record Labelled(String project, String fix, String child, boolean label, List<String> tags) {
        public List<String> ids() {
            return List.of(fix, child);
        }
    }

    List<Labelled> pairs(Workspace workspace);

    /** By default, the clone of the project's name. */
    default GitRepository repository(Workspace workspace, String project) {
        return workspace.clone(project);
    }

    /** The commit up to which a project's pull requests are read; empty for its clone's HEAD. */
    default Optional<String> head(Workspace workspace, String project) {
        return Optional.empty();
    }

    /** A sentence on where the labels come from, around their counts. */
    default String describe(String counts) {
        return "The dataset has " + counts + ".";
    }
}
