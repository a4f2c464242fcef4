package fixtrace.experiment.data.origin;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Datasets;
import fixtrace.experiment.data.LabelledPairs;
import fixtrace.experiment.data.pairs.PaperPairs;
import fixtrace.learn.Example;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.InputException;
import fixtrace.source.file.CommitFile;
import fixtrace.source.file.CsvFile;
import fixtrace.source.git.GitRepository;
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

    /** Where SupBCFinder's projects are developed, unless at NAME/NAME. That is tried if the listed copy is gone. */
    private static final Map<String, String> UPSTREAM =
            Map.of("wordpress-android", "wordpress-mobile/WordPress-Android", "swift", "swiftlang/swift");

    /** The SAP commits, read from their repositories by the ids in the bundle. One that cannot be read is kept without a patch. */
    public void rebuild() {
        List<CommitFile.Entry> entries = new ArrayList<>();
        List<Example> all = Datasets.sap().get().load(workspace).examples();
        all.stream().collect(groupingBy(Example::repo, TreeMap::new, toList())).forEach((repo, examples) -> {
            Optional<GitRepository> clone = clone(repo, repo);
            List<CommitFile.Entry> own = workspace.workers().map(repo, examples, example -> read(example, clone));
            log.accept(repo + ": "
                    + own.stream().filter(CommitFile.Entry::hasPatch).count() + " of " + own.size() + " commits");
            entries.addAll(own);
            clone.ifPresent(GitRepository::close);
        });
        if (entries.stream().noneMatch(CommitFile.Entry::hasPatch)) {
            throw new InputException("No repository could be read. Check the network.");
        }
        CommitFile.write(entries, target("sap-commits.jsonl.gz"));
        var rows = Lists.transform(all, row -> List.of(row.repo(), row.ids().get(0), row.label()));
        CsvFile.write(target("sap-labels.csv"), "repo,commit,label", rows);
        log.accept(
                "For a view that reads lines, use the dataset {use: own, labels: " + target("sap-labels.csv") + "}.");
    }

    private static CommitFile.Entry read(Example example, Optional<GitRepository> clone) {
        String id = example.ids().get(0);
        Optional<Commit> found = clone.flatMap(repository -> repository.find(id).map(repository::commitWithId))
                .map(Commit::withoutLines);
        List<FileChange> files = found.map(Commit::files).orElse(List.of());
        String message = found.map(Commit::message).orElse("");
        Commit commit = new Commit(example.repo(), id, message, example.time(), "", files);
        return new CommitFile.Entry(commit, Optional.of(example.label()), found.isPresent());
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
        List<PaperPairs.Project> projects = PaperPairs.projects(workspace);
        List<String> failed = new ArrayList<>();
        for (PaperPairs.Project project : projects) {
            String name = project.name();
            log.accept("Cloning " + name);
            Optional<GitRepository> clone =
                    clone(name, project.copy()).or(() -> clone(name, UPSTREAM.getOrDefault(name, name + "/" + name)));
            if (clone.flatMap(repository -> repository.find(project.head())).isEmpty()) {
                log.accept("No clone of " + project.name() + " has the commit " + project.head()
                        + ". Put one that does in " + workspace.folders().clones() + ".");
                failed.add(project.name());
            }
            clone.ifPresent(GitRepository::close);
        }
        var heads = Lists.transform(projects, project -> List.of(project.name(), project.copy(), project.head()));
        CsvFile.write(target("supplements/projects.csv"), "project,copy,head", heads);
        var pairs = Lists.transform(PaperPairs.ours(workspace), SourceData::cells);
        CsvFile.write(target("supplements/pairs.csv"), "project,fix,child,supplementary,sure,kind", pairs);
        return failed;
    }

    private static List<?> cells(LabelledPairs.Labelled pair) {
        String kind = Iterables.find(pair.tags(), tag -> !tag.equals("sure"), "");
        boolean sure = pair.tags().contains("sure");
        return List.of(pair.project(), pair.fix(), pair.child(), pair.label(), sure, kind);
    }

    /** Always in the cache: a folder that the user named is theirs. */
    private Path target(String name) {
        return workspace.folders().cache().resolve("data").resolve(name);
    }
}
