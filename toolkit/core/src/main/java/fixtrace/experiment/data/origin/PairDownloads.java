package fixtrace.experiment.data.origin;

import com.google.common.collect.Iterables;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.KnownFixes;
import fixtrace.experiment.data.LabelledPairs;
import fixtrace.experiment.data.pairs.FollowUps;
import fixtrace.experiment.data.pairs.PaperPairs;
import fixtrace.io.Columns;
import fixtrace.io.Csv;
import fixtrace.model.InputException;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.store.OutputFile;
import fixtrace.work.Shard;
import fixtrace.work.TooLargeException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tech.tablesaw.api.Table;

/**
 * Brings whole clones, and the source data of the labelled pairs.
 *
 * @param host what goes before {@code owner/name}
 */
public record PairDownloads(Workspace workspace, String host, Shard shard, Consumer<String> log) {
    public static final String GITHUB = "https://github.com/";

    /** Where SupBCFinder's projects are developed, unless at NAME/NAME. That is tried if the listed copy is gone. */
    private static final Map<String, String> UPSTREAM =
            Map.of("wordpress-android", "wordpress-mobile/WordPress-Android", "swift", "swiftlang/swift");

    private Optional<GitRepository> clone(String folder, String repo) {
        try {
            Path clones = workspace.folders().clones();
            Path place = DataFiles.clone(clones, folder).orElse(clones.resolve(folder));
            return Optional.of(TooLargeException.guard(repo, () -> GitRepository.openOrClone(place, host + repo)));
        } catch (InputException | TooLargeException e) {
            log.accept(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    /** Clones the repositories of the dataset of follow-ups. Returns those that could not be had. */
    public List<String> followUps() {
        List<String> repos = FollowUps.repositories();
        log.accept(repos.size() + " whole clones, about 10 GB in all.");
        return whole(repos);
    }

    /** Clones the repositories of the task histories. Returns those that could not be had. */
    public List<String> histories() {
        return whole(List.copyOf(KnownFixes.byRepository(workspace).keySet()));
    }

    private List<String> whole(List<String> repos) {
        List<String> failed = new ArrayList<>();
        for (String repo : shard.of(repos)) {
            log.accept("Cloning " + repo);
            clone(repo, repo).ifPresentOrElse(GitRepository::close, () -> failed.add(repo));
        }
        return failed;
    }

    /** Clones SupBCFinder's projects, and writes their list and our pair labels from the bundle. Returns those that could not be had. */
    public List<String> clones() {
        List<PaperPairs.Project> projects = PaperPairs.projects(workspace);
        log.accept(projects.size() + " whole clones, 1.5 GB or more in all.");
        List<String> failed = new ArrayList<>();
        for (PaperPairs.Project project : shard.of(projects)) {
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
        if (shard.equals(Shard.ALL)) {
            write(projects);
        }
        return failed;
    }

    private void write(List<PaperPairs.Project> projects) {
        Table heads = new Columns<>("projects", projects)
                .text("project", PaperPairs.Project::name)
                .text("copy", PaperPairs.Project::copy)
                .text("head", PaperPairs.Project::head)
                .table();
        OutputFile.write(target("supplements/projects.csv"), to -> Csv.write(heads, to), log);
        Table pairs = new Columns<>("pairs", PaperPairs.ours(workspace))
                .text("project", LabelledPairs.Labelled::project)
                .text("fix", LabelledPairs.Labelled::fix)
                .text("child", LabelledPairs.Labelled::child)
                .flag("supplementary", LabelledPairs.Labelled::label)
                .flag("sure", pair -> pair.tags().contains("sure"))
                .text("kind", pair -> Iterables.find(pair.tags(), tag -> !tag.equals("sure"), ""))
                .table();
        OutputFile.write(target("supplements/pairs.csv"), to -> Csv.write(pairs, to), log);
    }

    /** Always in the cache: a folder that the user named is theirs. */
    private Path target(String name) {
        return workspace.folders().cache().resolve("data").resolve(name);
    }
}
