package fixtrace.experiment.data.tracing;

import fixtrace.advisory.Clues;
import fixtrace.history.History;
import fixtrace.io.Checksums;
import fixtrace.source.git.GitRepository;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Advisories whose fixes are known, by repository. */
interface LinkedAdvisories {
    /** An advisory with the full ids of its fixes in one repository. Those that are not searched do not count. */
    record Known(Clues advisory, Set<String> fixes, Set<String> tags) {}

    /**
     * One repository's share.
     *
     * @param state changes whenever its advisories, their fixes or the clone do
     */
    record Repository(String name, String state) {}

    /** For the dataset's name and notes. */
    String name();

    List<Repository> repositories();

    /** Of those that are here. */
    Map<String, GitRepository> clones();

    GitRepository clone(String repo);

    /** The commit up to which a repository is searched, unless all branches are. */
    String head(String repo);

    List<Known> in(String repo, History history);

    /** What was left out, for the reader. */
    default List<String> notes() {
        return List.of();
    }

    /** The same for two clones that have the same branches, tags and HEAD. */
    static String stateOf(GitRepository clone) {
        return Checksums.of(clone.branches() + " " + clone.tags() + " " + clone.find("HEAD"));
    }
}
