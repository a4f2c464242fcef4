package fixtrace.experiment.data;

import fixtrace.experiment.Workspace;
import fixtrace.model.Commit;
import fixtrace.plugin.Kind;
import java.util.List;
import java.util.Optional;

/** A link set: commits whose true issues are known, to measure linkers on. The keys are cut from the messages for you. */
public interface KnownLinks {
    Kind<KnownLinks> KIND = new Kind<>("link-set");

    /** A commit, and the keys of its issues. */
    record Linked(Commit commit, List<String> issues) {}

    /** A link without its commit's contents. */
    record Truth(String repo, String commit, List<String> issues) {}

    /** What can be said without reading the commits. The checksum identifies them and their links. */
    record Summary(String checksum, List<Truth> truths) {}

    /** Called at most once in a task. */
    List<Linked> links(Workspace workspace);

    /** The issues to search, the true ones among them. */
    Issues issues(Workspace workspace);

    /** With it, the commits are read only when a ranking must be computed. */
    default Optional<Summary> summary(Workspace workspace) {
        return Optional.empty();
    }

    /** True if the shipped linkers learned from these links, and so must be trained again without the tested project. */
    default boolean trainsLinkers() {
        return false;
    }
}
