package fixtrace.experiment.data;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import fixtrace.experiment.Workspace;
import fixtrace.learn.Example;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.source.file.CommitFile;
import fixtrace.source.git.GitRepository;
import fixtrace.store.AtomicFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Makes source data again from the ids in the bundle, by cloning the repositories.
 *
 * @param host what goes before {@code owner/name}
 */
public record SourceData(Workspace workspace, String host, Consumer<String> log) {
    public static final String GITHUB = "https://github.com/";

    /** Where SupBCFinder's projects are developed. That is tried if the listed copy is gone. */
    private static final Map<String, String> UPSTREAM = Map.of(
            "wordpress-android",
            "wordpress-mobile/WordPress-Android",
            "atom",
            "atom/atom",
            "moby",
            "moby/moby",
            "opencv",
            "opencv/opencv",
            "kubernetes",
            "kubernetes/kubernetes",
            "swift",
            "swiftlang/swift");

    /** The SAP commits, read from their repositories by the ids in the bundle. One that cannot be read is kept without a patch. */
    public void rebuild() {
        List<CommitFile.Entry> entries = new ArrayList<>();
        Datasets.sap().get().load(workspace).examples().stream()
                .collect(groupingBy(Example::repo, TreeMap::new, toList()))
                .forEach((repo, examples) -> {
                    Optional<GitRepository> clone = clone(repo, repo);
                    List<CommitFile.Entry> own = workspace.workers().map(repo, examples, example -> {
                        String id = example.ids().get(0);
                        Optional<Commit> commit = clone.filter(
                                        repository -> repository.find(id).isPresent())
                                .map(repository -> repository.commit(id).withoutLines());
                        return new CommitFile.Entry(
                                new Commit(
                                        repo,
                                        id,
                                        commit.map(Commit::message).orElse(""),
                                        example.time(),
                                        "",
                                        commit.map(Commit::files).orElse(List.of())),
                                Optional.of(example.label()),
                                commit.isPresent());
                    });
                    log.accept(repo + ": "
                            + own.stream().filter(CommitFile.Entry::hasPatch).count() + " of " + own.size()
                            + " commits");
                    entries.addAll(own);
                    clone.ifPresent(GitRepository::close);
                });
        if (entries.stream().noneMatch(CommitFile.Entry::hasPatch)) {
            throw new InputException("No repository could be read. Check the network.");
        }
        CommitFile.write(entries, target("sap-commits.jsonl.gz"));
        StringBuilder labels = new StringBuilder("repo,commit,label\n");
        for (CommitFile.Entry entry : entries) {
            labels.append(String.join(
                    ",",
                    entry.commit().repo(),
                    entry.commit().id(),
                    entry.label().orElseThrow() + "\n"));
        }
        AtomicFile.write(target("sap-labels.csv"), labels.toString());
        log.accept(
                "For a view that reads lines, use the dataset {use: own, labels: " + target("sap-labels.csv") + "}.");
    }

    private Optional<GitRepository> clone(String folder, String repo) {
        try {
            return Optional.of(
                    GitRepository.openOrClone(workspace.folders().clones().resolve(folder), host + repo));
        } catch (InputException e) {
            log.accept(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    /** Clones SupBCFinder's projects, and writes their list and our pair labels from the bundle. Returns those that could not be had. */
    public List<String> clones() {
        List<PairProjects.Project> projects = new PairProjects(workspace).papers();
        List<String> failed = new ArrayList<>();
        for (PairProjects.Project project : projects) {
            log.accept("Cloning " + project.name());
            Optional<GitRepository> clone = clone(project.name(), project.copy())
                    .or(() -> clone(project.name(), UPSTREAM.getOrDefault(project.name(), project.copy())));
            if (clone.flatMap(repository -> repository.find(project.head())).isEmpty()) {
                log.accept("No clone of " + project.name() + " has the commit " + project.head()
                        + ". Put one that does in " + workspace.folders().clones() + ".");
                failed.add(project.name());
            }
            clone.ifPresent(GitRepository::close);
        }
        AtomicFile.write(
                target("supplements/projects.csv"),
                projects.stream()
                        .map(project -> String.join(",", project.name(), project.copy(), project.head()))
                        .collect(joining("\n", "project,copy,head\n", "\n")));
        AtomicFile.write(
                target("supplements/pairs.csv"),
                PairLabels.ours(workspace).stream()
                        .map(pair -> String.join(
                                ",",
                                pair.project(),
                                pair.fix(),
                                pair.child(),
                                "" + pair.label(),
                                "" + pair.tags().contains("sure"),
                                pair.tags().stream()
                                        .filter(tag -> !tag.equals("sure"))
                                        .findFirst()
                                        .orElse("")))
                        .collect(joining("\n", "project,fix,child,supplementary,sure,kind\n", "\n")));
        return failed;
    }

    /** Always in the cache: a folder that the user named is theirs. */
    private Path target(String name) {
        return workspace.folders().cache().resolve("data").resolve(name);
    }
}
