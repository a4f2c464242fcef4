package fixtrace.experiment.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import fixtrace.experiment.Workspace;
import fixtrace.model.InputException;
import fixtrace.plugin.Redaction;
import fixtrace.source.git.GitRepository;
import fixtrace.store.Stage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A dataset for detectors. Wrap it in a {@code CommitDataset}, which adds twins, linking, caching and provenance. */
@FunctionalInterface
public interface LabelledCommits {
    /** Called at most once in a run. */
    List<LabelledCommit> commits(Workspace workspace);

    /** The issues that the commits may be linked to. */
    default Issues issues(Workspace workspace) {
        return Issues.of(List.of(), workspace);
    }

    /** The clones that the commits are read from, by the commits' names for them. Those that share history are one project. */
    default Map<String, GitRepository> clones(Workspace workspace) {
        return Map.of();
    }

    /** True if {@code data get rebuild} brings these commits with their lines. */
    default boolean canBeRebuilt() {
        return false;
    }

    /** False if the commits cannot be read now, as when only their stored features are there. */
    default boolean isAtHand(Workspace workspace) {
        return !workspace.isArchive();
    }

    /** What can be said without reading the commits. With it, they are read only when something must be computed from them. */
    default Optional<Summary> summary(Workspace workspace) {
        return Optional.empty();
    }

    /**
     * The facts of a dataset.
     *
     * @param checksum identifies the commits and their labels
     * @param tags for each tag, the {@link LabelledCommit#key keys} of the commits that have it
     * @param projects the project of each repository that was given one; an archive need not have them
     * @param notes what a reader must know
     */
    record Summary(
            String checksum,
            Map<String, Set<String>> tags,
            @Nullable Map<String, String> projects,
            List<String> notes) {
        public Summary {
            notes = notes.stream().map(Redaction::of).toList();
        }

        /** For commits that can change while the stage's key does not: read on every run, and recorded as an input. */
        public static Summary forOneRun(String name, Stage stage, Workspace workspace, Supplier<Summary> read) {
            Summary summary = workspace.store().one(stage.forOneRun(), Summary.class, read);
            workspace.store().used("commits of " + name, summary.checksum());
            return summary;
        }

        public Summary noting(List<String> more) {
            return new Summary(checksum, tags, projects, Lists.newArrayList(Iterables.concat(notes, more)));
        }

        /** Of some commits. {@code contents} must tell any two versions of a commit apart. */
        public static Summary of(
                List<LabelledCommit> commits, Function<LabelledCommit, Object> contents, List<String> notes) {
            Hasher hasher = Hashing.sha256().newHasher();
            Map<String, Set<String>> tags = new TreeMap<>();
            Map<String, String> projects = new TreeMap<>();
            for (LabelledCommit commit : commits) {
                String key = commit.key();
                hasher.putString(key + " " + commit.label() + " " + contents.apply(commit) + "\n", UTF_8);
                for (String tag : commit.tags()) {
                    tags.computeIfAbsent(tag, unused -> new TreeSet<>()).add(key);
                }
                String earlier =
                        commit.project().isEmpty() ? null : projects.putIfAbsent(commit.repo(), commit.project());
                if (earlier != null && !earlier.equals(commit.project())) {
                    throw new InputException(commit.repo() + " is in the projects " + earlier + " and "
                            + commit.project() + ". Give a repository one project.");
                }
            }
            return new Summary(hasher.hash().toString(), tags, projects, notes);
        }
    }
}
