package fixtrace.experiment.data.commits;

import com.google.common.base.Ascii;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.Collections2;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.hermes.security.MessageViews;
import fixtrace.io.Checksums;
import fixtrace.model.Commit;
import fixtrace.source.file.CommitFile;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.store.Stage;
import fixtrace.store.Store;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;

/** The commits that {@code data get} has brought for a dataset, with their lines: a file for each repository, in the cache. */
public final class FetchedCommits {
    /** A repository that lacks more than this is given with their number alone. */
    private static final int MOST_NAMED = 10;

    private final Workspace workspace;
    private final Path folder;
    /** Commits are asked for repository by repository, so a file for each thread is enough to hold. */
    private final LoadingCache<String, NavigableMap<String, Commit>> open;

    /** A commit that has its patch. It is {@code silent} if no list of security words finds anything in its message. */
    record Known(String id, Instant time, int size, boolean silent) {}

    public FetchedCommits(Workspace workspace, String dataset) {
        this.workspace = workspace;
        this.folder = workspace.folders().cache().resolve("commits").resolve(dataset);
        this.open = CacheBuilder.newBuilder()
                .concurrencyLevel(1)
                .maximumSize(workspace.workers().threads() + 1L)
                .softValues()
                .build(CacheLoader.from(this::read));
    }

    private Path file(String repo) {
        return folder.resolve(repo.replace('/', '+') + ".jsonl.gz");
    }

    /** Where a repository's clone without files is kept. It exists only once that is whole. */
    public Path historyFolder(String repo) {
        return folder.resolve(repo.replace('/', '+') + ".git");
    }

    /** The user's clone of a repository, or else the one without files. */
    public Optional<Path> history(String repo) {
        return DataFiles.clone(workspace.folders().clones(), repo)
                .or(() -> Optional.of(historyFolder(repo)).filter(Files::isDirectory));
    }

    /** Whether the repository has been tried, even if in vain. */
    boolean has(String repo) {
        return Files.exists(file(repo));
    }

    boolean isEmpty() {
        return !Files.isDirectory(folder);
    }

    /** Keeps those of some commits that a repository has whole. Without a repository, it notes that this one was tried. */
    public void keep(String repo, Collection<String> ids, Optional<GitRepository> source) {
        NavigableMap<String, Commit> commits = has(repo) ? read(repo) : new TreeMap<>();
        source.ifPresent(repository -> {
            List<String> found =
                    ids.stream().flatMap(id -> repository.find(id).stream()).toList();
            for (Commit commit : workspace.workers().map("reading " + repo, found, repository::commitWithId)) {
                if (repository.isWhole(commit.id())) {
                    commits.put(commit.id(), commit.in(repo));
                }
            }
        });
        Collection<CommitFile.Entry> entries =
                Collections2.transform(commits.values(), it -> new CommitFile.Entry(it, Optional.empty(), true));
        CommitFile.write(List.copyOf(entries), file(repo));
        open.invalidate(repo);
    }

    /** Those of some ids, which may be cut short, that are not here. */
    public List<String> lacking(String repo, Collection<String> ids) {
        NavigableMap<String, Known> known = known(repo);
        return ids.stream().filter(id -> byStart(known, id).isEmpty()).toList();
    }

    /** Those of some {@link LabelledCommit#key keys} that are here, sorted. */
    List<String> among(List<String> keys) {
        Set<String> here = new TreeSet<>(keys);
        Multimaps.index(keys, LabelledCommit::repoOf).asMap().forEach((repo, own) -> {
            for (String id : lacking(repo, Collections2.transform(own, LabelledCommit::idOf))) {
                here.remove(LabelledCommit.key(repo, id));
            }
        });
        return List.copyOf(here);
    }

    /** A note that names the commits with some keys, or none if there are none. */
    static List<String> noteOnUnread(String why, Collection<String> keys) {
        StringJoiner list = new StringJoiner("; ", why + ": ", ".");
        Multimaps.asMap(Multimaps.index(keys, LabelledCommit::repoOf)).forEach((repo, own) -> {
            List<String> ids = Lists.transform(own, key -> Ascii.truncate(LabelledCommit.idOf(key), 10, ""));
            list.add(repo + " " + (own.size() > MOST_NAMED ? "(" + own.size() + " commits)" : String.join(" ", ids)));
        });
        return keys.isEmpty() ? List.of() : List.of(list.toString());
    }

    /** By full id. This much is cached, so that a run need not unpack the files. */
    NavigableMap<String, Known> known(String repo) {
        if (!has(repo)) {
            return new TreeMap<>();
        }
        Supplier<List<Known>> list = () -> read(repo).values().stream()
                .map(commit ->
                        new Known(commit.id(), commit.time(), commit.changedLines(), MessageViews.isSilent(commit)))
                .toList();
        Store cache = new Store(null, workspace.folders().cache());
        Stage stage = Stage.of("fetched", 1, Checksums.of(List.of(file(repo))));
        return new TreeMap<>(Maps.uniqueIndex(cache.list(stage, Known.class, list), Known::id));
    }

    /** The commit with that start of an id, if it is here. */
    public Optional<Commit> find(String repo, String id) {
        return has(repo) ? byStart(open.getUnchecked(repo), id) : Optional.empty();
    }

    private static <V> Optional<V> byStart(NavigableMap<String, V> byId, String start) {
        Map.Entry<String, V> next = byId.ceilingEntry(start);
        return next != null && next.getKey().startsWith(start) ? Optional.of(next.getValue()) : Optional.empty();
    }

    private NavigableMap<String, Commit> read(String repo) {
        NavigableMap<String, Commit> commits = new TreeMap<>();
        CommitFile.read(file(repo)).forEach(entry -> commits.put(entry.commit().id(), entry.commit()));
        return commits;
    }
}
