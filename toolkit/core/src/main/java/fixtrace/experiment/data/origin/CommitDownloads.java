package fixtrace.experiment.data.origin;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Datasets;
import fixtrace.experiment.data.commits.Advisories;
import fixtrace.experiment.data.commits.FetchedCommits;
import fixtrace.io.Scratch;
import fixtrace.io.Text;
import fixtrace.learn.Example;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.source.file.CommitFile;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.PartialFetch;
import fixtrace.store.OutputFile;
import fixtrace.work.Shard;
import fixtrace.work.TooLargeException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;

/**
 * Brings listed commits with their lines: from a clone in FIXTRACE_CLONES where there is one, and otherwise from the host.
 *
 * @param host what goes before {@code owner/name}
 */
public record CommitDownloads(Workspace workspace, String host, Shard shard, Consumer<String> log) {
    /** Returns the repositories that gave none of their commits. */
    public List<String> advisories(boolean small) {
        List<Advisories.Repository> repositories = new Advisories(small, false).repositories();
        Map<String, Collection<String>> wanted = new LinkedHashMap<>();
        repositories.forEach(
                repository -> wanted.put(repository.name(), repository.rows().keySet()));
        log.accept(wanted.size() + " repositories, about " + (small ? "55 MB" : "1 GB") + " to download.");
        return bring(new FetchedCommits(workspace, Advisories.NAME), wanted);
    }

    /** The SAP commits, by the ids in the bundle. Their words also become a file of source data. */
    public List<String> sap() {
        List<Example> examples = Datasets.sap().get().load(workspace).examples();
        Map<String, Collection<Example>> byRepo =
                new TreeMap<>(Multimaps.index(examples, Example::repo).asMap());
        log.accept(Text.format(
                "%,d commits of %d repositories. Expect some 4 GB, at about 20 MB a repository.",
                examples.size(), byRepo.size()));
        FetchedCommits fetched = new FetchedCommits(workspace, "sap");
        List<String> dead = bring(
                fetched,
                Maps.transformValues(
                        byRepo, own -> own.stream().map(row -> row.ids().get(0)).toList()));
        if (!shard.equals(Shard.ALL)) {
            return dead;
        }
        List<CommitFile.Entry> entries = new ArrayList<>();
        for (Example row : Iterables.concat(byRepo.values())) {
            Optional<Commit> found = fetched.find(row.repo(), row.ids().get(0)).map(Commit::withoutLines);
            String message = found.map(Commit::message).orElse("");
            Commit commit = new Commit(
                    row.repo(),
                    row.ids().get(0),
                    message,
                    row.time(),
                    "",
                    found.map(Commit::files).orElse(List.of()));
            entries.add(new CommitFile.Entry(commit, Optional.of(row.label()), found.isPresent()));
        }
        Path file = workspace.folders().cache().resolve("data").resolve("sap-commits.jsonl.gz");
        OutputFile.write(file, to -> CommitFile.write(entries, to), log);
        return dead;
    }

    /** What an earlier run brought is kept, and only the rest is asked for. */
    private List<String> bring(FetchedCommits fetched, Map<String, ? extends Collection<String>> wanted) {
        List<String> dead = new ArrayList<>();
        int done = 0;
        for (Map.Entry<String, ? extends Collection<String>> entry : shard.of(List.copyOf(wanted.entrySet()))) {
            String repo = entry.getKey();
            List<String> lacking = fetched.lacking(repo, entry.getValue());
            String how = lacking.isEmpty() ? "here already" : bring(fetched, repo, lacking);
            int have = entry.getValue().size()
                    - fetched.lacking(repo, entry.getValue()).size();
            log.accept(Text.format(
                    "[%d/%d] %s: %d of %d commits, %s",
                    ++done, wanted.size(), repo, have, entry.getValue().size(), how));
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
            return clone.isPresent()
                    ? "from your clone"
                    : Text.format(
                            "%.1f MB",
                            (double) FileUtils.sizeOfDirectory(scratch.folder().toFile()) / 1e6);
        }
    }
}
