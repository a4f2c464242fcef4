package fixtrace.experiment.data.origin;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimap;
import fixtrace.advisory.OsvService;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Datasets;
import fixtrace.experiment.data.KnownFixes;
import fixtrace.experiment.data.LabelledPairs.Labelled;
import fixtrace.experiment.data.NamedFix;
import fixtrace.experiment.data.commits.Advisories;
import fixtrace.experiment.data.commits.FetchedCommits;
import fixtrace.experiment.data.pairs.FollowUps;
import fixtrace.experiment.data.pairs.PaperPairs;
import fixtrace.experiment.data.pairs.PaperPairs.Project;
import fixtrace.experiment.data.tracing.Tracing;
import fixtrace.io.Columns;
import fixtrace.io.Csv;
import fixtrace.io.Scratch;
import fixtrace.io.Text;
import fixtrace.learn.Example;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.InputException;
import fixtrace.source.file.CommitFile;
import fixtrace.source.file.DataFiles;
import fixtrace.source.file.JsonLines;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.PartialFetch;
import fixtrace.store.OutputFile;
import fixtrace.work.Shard;
import fixtrace.work.TooLargeException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import tech.tablesaw.api.Table;

/**
 * Brings what the datasets need of repositories: whole clones, or just some commits with their lines. Each public method returns
 * the repositories that could not be had.
 *
 * @param host what goes before {@code owner/name}
 */
public record Downloads(Workspace workspace, String host, Shard shard, Consumer<String> log) {
    public static final String GITHUB = "https://github.com/";

    /** Where SupBCFinder's projects are developed, unless at NAME/NAME. That is tried if the listed copy is gone. */
    private static final Map<String, String> UPSTREAM =
            Map.of("wordpress-android", "wordpress-mobile/WordPress-Android", "swift", "swiftlang/swift");

    /** Clones the repositories of the dataset of follow-ups. */
    public List<String> followUps() {
        List<String> repos = FollowUps.repositories();
        log.accept(repos.size() + " whole clones, about 10 GB in all.");
        return whole(repos);
    }

    /** Clones the repositories of the task histories. */
    public List<String> histories() {
        return whole(List.copyOf(KnownFixes.byRepository(workspace).keySet()));
    }

    /** Clones the repositories of the advisories, for the task facts. */
    public List<String> facts(boolean small) {
        var repos = new Advisories(small, false)
                .repositories().stream().map(Advisories.Repository::name).toList();
        log.accept(repos.size() + " whole clones, about " + (small ? "440 MB" : "20 GB") + " in all.");
        return whole(repos);
    }

    /** Clones the same, and looks up their advisories. Those that cannot be had are left out of the dataset. */
    public List<String> tracing(boolean small, OsvService service) {
        List<String> failed = facts(small);
        if (shard.equals(Shard.ALL)) {
            ListMultimap<String, NamedFix> fixes = NamedFix.byRepository();
            Set<String> ids = new TreeSet<>();
            new Advisories(small, false)
                    .repositories()
                    .forEach(repo -> fixes.get(repo.name()).forEach(fix -> ids.add(fix.advisory())));
            List<JsonNode> records = service.lookUpAll(List.copyOf(ids), workspace.workers(), log);
            log.accept(Text.format("%,d of %,d advisories have a record.", records.size(), ids.size()));
            save(Tracing.TEXTS, to -> JsonLines.write(to, records::forEach));
        }
        return failed;
    }

    private List<String> whole(List<String> repos) {
        List<String> failed = new ArrayList<>();
        for (String repo : shard.of(repos)) {
            log.accept("Cloning " + repo);
            clone(repo, repo).ifPresentOrElse(GitRepository::close, () -> failed.add(repo));
        }
        return failed;
    }

    /** Clones SupBCFinder's projects, and writes their list and our pair labels from the bundle. */
    public List<String> clones() {
        List<Project> projects = PaperPairs.projects(workspace);
        log.accept(projects.size() + " whole clones, 1.5 GB or more in all.");
        List<String> failed = new ArrayList<>();
        for (Project project : shard.of(projects)) {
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

    private void write(List<Project> projects) {
        Table heads = new Columns<>("projects", projects)
                .text("project", Project::name)
                .text("copy", Project::copy)
                .text("head", Project::head)
                .table();
        save("supplements/projects.csv", to -> Csv.write(heads, to));
        Table pairs = new Columns<>("pairs", PaperPairs.ours(workspace))
                .text("project", Labelled::project)
                .text("fix", Labelled::fix)
                .text("child", Labelled::child)
                .flag("supplementary", Labelled::label)
                .flag("sure", pair -> pair.tags().contains("sure"))
                .text("kind", pair -> Iterables.find(pair.tags(), tag -> !tag.equals("sure"), ""))
                .table();
        save("supplements/pairs.csv", to -> Csv.write(pairs, to));
    }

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

    /** The commits of a dataset of advisories, and the histories around them. */
    public List<String> advisories(Advisories dataset) {
        Map<String, Collection<String>> wanted = new LinkedHashMap<>();
        for (Advisories.Repository repository : dataset.repositories()) {
            wanted.put(repository.name(), repository.rows().keySet());
        }
        String size = dataset.name().equals(Advisories.NEW) ? "1.5 GB" : dataset.small() ? "130 MB" : "4 GB";
        log.accept(wanted.size() + " repositories, about " + size + " to download.");
        FetchedCommits fetched = new FetchedCommits(workspace, dataset.name());
        List<String> failed = bring(fetched, wanted);
        for (var entry : shard.of(List.copyOf(wanted.entrySet()))) {
            String repo = entry.getKey();
            boolean isWanted = !failed.contains(repo) && fetched.history(repo).isEmpty();
            if (isWanted && !bringHistory(repo, entry.getValue(), fetched.historyFolder(repo))) {
                failed.add(repo);
            }
        }
        return failed;
    }

    private boolean bringHistory(String repo, Collection<String> ids, Path folder) {
        try {
            long bytes = TooLargeException.guard(repo, () -> {
                PartialFetch.withoutFiles(host + repo, ids, folder);
                return FileUtils.sizeOfDirectory(folder.toFile());
            });
            log.accept(Text.format("%s: its history without files, %.1f MB", repo, bytes / 1e6));
            return true;
        } catch (InputException | TooLargeException e) {
            log.accept(repo + ": no history. " + e.getMessage());
            return false;
        }
    }

    /** The SAP commits, by the ids in the bundle. Their words also become a file of source data. */
    public List<String> sap() {
        List<Example> rows =
                new ArrayList<>(Datasets.sap().get().load(workspace).examples());
        rows.sort(Comparator.comparing(Example::repo));
        Multimap<String, String> wanted = LinkedListMultimap.create();
        rows.forEach(row -> wanted.put(row.repo(), row.ids().get(0)));
        log.accept(Text.format(
                "%,d commits of %d repositories. Expect some 4 GB, at about 20 MB a repository.",
                rows.size(), wanted.keySet().size()));
        FetchedCommits fetched = new FetchedCommits(workspace, "sap");
        List<String> dead = bring(fetched, wanted.asMap());
        if (!shard.equals(Shard.ALL)) {
            return dead;
        }
        List<CommitFile.Entry> entries = new ArrayList<>();
        for (Example row : rows) {
            String id = row.ids().get(0);
            Optional<Commit> found = fetched.find(row.repo(), id).map(Commit::withoutLines);
            String message = found.map(Commit::message).orElse("");
            List<FileChange> files = found.map(Commit::files).orElse(List.of());
            Commit commit = new Commit(row.repo(), id, message, row.time(), "", files);
            entries.add(new CommitFile.Entry(commit, Optional.of(row.label()), found.isPresent()));
        }
        save("sap-commits.jsonl.gz", to -> CommitFile.write(entries, to));
        return dead;
    }

    /** From a clone in FIXTRACE_CLONES, or else from the host. What an earlier run brought is kept. */
    private List<String> bring(FetchedCommits fetched, Map<String, Collection<String>> wanted) {
        List<String> dead = new ArrayList<>();
        int done = 0;
        for (Map.Entry<String, Collection<String>> entry : shard.of(List.copyOf(wanted.entrySet()))) {
            String repo = entry.getKey();
            Collection<String> ids = entry.getValue();
            List<String> lacking = fetched.lacking(repo, ids);
            String how = lacking.isEmpty() ? "here already" : bring(fetched, repo, lacking);
            int have = ids.size() - fetched.lacking(repo, ids).size();
            log.accept(Text.format(
                    "[%d/%d] %s: %d of %d commits, %s", ++done, wanted.size(), repo, have, ids.size(), how));
            if (have == 0) {
                dead.add(repo);
            }
        }
        if (!dead.isEmpty()) {
            log.accept(dead.size()
                    + " repositories gave nothing, and experiments will leave them out. Run this again to retry them.");
        }
        return dead;
    }

    private String bring(FetchedCommits fetched, String repo, List<String> ids) {
        try {
            return TooLargeException.guard(repo, () -> fetch(fetched, repo, ids));
        } catch (InputException | TooLargeException e) {
            fetched.keep(repo, ids, Optional.empty());
            return String.valueOf(e.getMessage());
        }
    }

    private String fetch(FetchedCommits fetched, String repo, List<String> ids) {
        Optional<Path> clone = DataFiles.clone(workspace.folders().clones(), repo);
        try (Scratch scratch = new Scratch();
                GitRepository source = clone.isPresent()
                        ? GitRepository.open(clone.get())
                        : PartialFetch.of(host + repo, ids, scratch.folder())) {
            fetched.keep(repo, ids, Optional.of(source));
            double bytes = (double) FileUtils.sizeOfDirectory(scratch.folder().toFile());
            return clone.isPresent() ? "from your clone" : Text.format("%.1f MB", bytes / 1e6);
        }
    }

    /** Always in the cache: a folder that the user named is theirs. */
    private void save(String name, Consumer<Path> write) {
        OutputFile.write(workspace.folders().cache().resolve("data").resolve(name), write, log);
    }
}
