package fixtrace.source.git;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import fixtrace.io.Checksums;
import fixtrace.model.Commit;
import fixtrace.model.CommitGraph;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import fixtrace.model.InputException;
import fixtrace.model.Revision;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevSort;

/**
 * A Git repository, to read. It is safe to use from several threads.
 *
 * <pre>{@code
 * var repository = GitRepository.open("https://github.com/apache/tika");
 * repository.commits("HEAD").limit(5).forEach(commit -> System.out.println(commit.subject()));
 * }</pre>
 */
public final class GitRepository implements AutoCloseable {
    /** The range of all branches and tags, a clone's remote branches included. */
    public static final String ALL = "--all";

    private final Repository repository;
    private final String name;
    private final String place;
    private final Refs refs;
    private final Supplier<Set<String>> roots;
    private final Readers readers;
    private final Map<String, List<Skip>> skipped = new ConcurrentHashMap<>();

    static {
        ReadOnlyGit.install();
    }

    private GitRepository(Opener opened) {
        this.repository = opened.repository();
        this.name = opened.name();
        this.place = opened.place();
        this.refs = new Refs(repository, name);
        this.readers = new Readers(name, repository);
        this.roots = Suppliers.memoize(() -> reading(refs::roots));
    }

    /** Opens a folder or a {@code file:} URL, or any other URL through a clone in the cache. */
    public static GitRepository open(String pathOrUrl) {
        return fetched(pathOrUrl);
    }

    /** Like {@link #open(String)}, but a clone in the cache also gets the commits of GitHub's pull requests, squashed ones included. */
    public static GitRepository openWithPullRequests(String pathOrUrl) {
        return fetched(pathOrUrl, "refs/pull/*/head");
    }

    private static GitRepository fetched(String pathOrUrl, String... moreRefs) {
        return open(GitUrl.parse(pathOrUrl)
                .map(url -> url.folder().orElseGet(() -> Clones.fetch(url, Clones.inCache(url), moreRefs)))
                .orElseGet(() -> Path.of(pathOrUrl)));
    }

    /** Opens a folder, after cloning the URL into it if it does not exist. */
    public static GitRepository openOrClone(Path folder, String url) {
        return open(
                Files.exists(folder) ? folder : Clones.fetch(GitUrl.parse(url).orElseThrow(), folder));
    }

    /** Opens a bare repository, a working tree, or a folder that a working tree tracks. */
    public static GitRepository open(Path folder) {
        return new GitRepository(Opener.of(folder));
    }

    /** {@code owner/name} if the repository's origin says so, and otherwise its folder's name. */
    public String name() {
        return name;
    }

    /** What tells it from another repository of that name: its origin's host and path, or else its folder. */
    public String place() {
        return place;
    }

    /** Where its objects are. It is the same however the repository was reached. */
    public Path gitFolder() {
        return checked(() -> repository.getCommonDirectory().toPath().toRealPath());
    }

    public boolean isShallow() {
        return reading(() -> !repository.getObjectDatabase().getShallowCommits().isEmpty());
    }

    /**
     * What it is known by: the commit that its main line begins with, along first parents from HEAD. A history that was
     * merged in adds none. Without a HEAD each branch counts, and a shallow clone begins where it was cut.
     */
    public Set<String> roots() {
        return roots.get();
    }

    /** The ids of all commits of its branches and tags, merges too, in no order. */
    public List<String> allIds() {
        return reading(refs::allIds);
    }

    /** Whether it has the commit with this full id. No branch needs to reach it. */
    public boolean holds(String id) {
        return ObjectId.isId(id) && reading(() -> repository.getObjectDatabase().has(ObjectId.fromString(id)));
    }

    /** Whether either holds a {@link #roots root} of the other, as forks, mirrors and shallow clones do under any name. */
    public boolean sharesHistoryWith(GitRepository other) {
        return roots().stream().anyMatch(other::holds) || other.roots().stream().anyMatch(this::holds);
    }

    /** The full id of a commit, given as a name or as an id that may be cut short. */
    public String resolve(String revision) {
        return reading(() -> refs.resolve(revision));
    }

    /** Like {@link #resolve}, but empty if there is no such commit. */
    public Optional<String> find(String revision) {
        return reading(() -> refs.find(revision));
    }

    /** The graph of a range: {@code v1..v2}, one revision for all that it reaches, or {@link #ALL}. */
    public CommitGraph history(String range) {
        return new CommitGraph(revisions(range, List.of()));
    }

    /** The commits of a range and of some more, given by their full ids. Each comes before its parents. */
    public List<Revision> revisions(String range, Collection<String> more) {
        return walk(range, more, RevSort.TOPO, message -> message).toList();
    }

    /**
     * The commits of all branches and tags, and all that a range's newer end reaches. Each comes before its parents.
     *
     * @param kept what to keep of a message that is not a merge's, to save memory
     */
    public List<Revision> allRevisions(String range, UnaryOperator<String> kept) {
        return walk(ALL, reading(() -> refs.tips(range)), RevSort.TOPO, kept).toList();
    }

    /** Each branch's commit. A remote branch has the remote's name before its own, if another of that name is elsewhere. */
    public Map<String, String> branches() {
        return reading(refs::branches);
    }

    /** Each tag's commit. */
    public Map<String, String> tags() {
        return reading(() -> refs.below(Constants.R_TAGS));
    }

    /** The full ids of the one or two commits that a range names, the older first. */
    public List<String> ends(String range) {
        return reading(() -> refs.ends(range));
    }

    /** A checksum that changes whenever there are other commits, refs or objects to read. */
    public String state() {
        return Checksums.of(reading(refs::state));
    }

    /** What a user must know if the repository has replace refs or grafts, which JGit does not follow. */
    public Optional<String> unfollowedReplacements() {
        Map<String, String> replaced = reading(() -> refs.below("refs/replace/"));
        if (replaced.isEmpty() && !Files.exists(gitFolder().resolve("info/grafts"))) {
            return Optional.empty();
        }
        String remedy = replaced.isEmpty() ? "" : " To read it, add --rev " + Iterables.get(replaced.values(), 0) + ".";
        return Optional.of(name
                + " has replace refs or grafts, which are not followed: any history that only they join on is left out."
                + remedy);
    }

    /** The ids of the non-merge commits of a range, newest first. */
    public List<String> commitIds(String range) {
        return commitIds(range, Instant.MIN);
    }

    /** Those of them that were committed at or after a moment. */
    public List<String> commitIds(String range, Instant since) {
        return nonMerges(range, since).toList();
    }

    /** The non-merge commits of a range with their changes, newest first, read as needed. */
    public Stream<Commit> commits(String range) {
        return nonMerges(range, Instant.MIN).map(this::commitWithId);
    }

    private Stream<String> nonMerges(String range, Instant since) {
        return walk(range, List.of(), RevSort.NONE, message -> "")
                .filter(revision -> !revision.isMerge() && !revision.committed().isBefore(since))
                .map(Revision::id);
    }

    private Stream<Revision> walk(String range, Collection<String> more, RevSort order, UnaryOperator<String> kept) {
        Walk walk = reading(() -> new Walk(refs, range, more, order, kept));
        return Stream.generate(() -> checked(walk::nextRevision))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow);
    }

    /** One commit with its changes against its first parent. No branch needs to reach it. */
    public Commit commit(String revision) {
        return commitWithId(resolve(revision));
    }

    /** Like {@link #commit}, but quicker, for a full id that this repository gave. */
    public Commit commitWithId(String id) {
        return withReader(reader -> {
            Commit commit = reader.read(ObjectId.fromString(id));
            if (!reader.skipped.isEmpty()) {
                skipped.put(commit.id(), List.copyOf(reader.skipped));
            }
            return commit;
        });
    }

    /** A changed file's text after the commit; empty if it was deleted, or is binary, too large or missing from the clone. */
    public Optional<String> textAfter(Commit commit, FileChange file) {
        return withReader(reader -> reader.text(ObjectId.fromString(refs.resolve(commit.id())), file.path()));
    }

    /** Its text before the commit; empty if it was added, or cannot be read. */
    public Optional<String> textBefore(Commit commit, FileChange file) {
        return find(commit.id() + "^")
                .flatMap(parent -> withReader(reader -> reader.text(ObjectId.fromString(parent), file.oldPath())));
    }

    /** The files that a commit changes, given its full id. Much quicker than {@link #commit}. */
    public ChangedFiles changedFiles(String id) {
        return withReader(reader -> reader.changedFiles(ObjectId.fromString(id)));
    }

    /** The paths of all files at a commit with a full id, down to so many folders. None if the clone lacks its trees. */
    public List<String> paths(String id, int folders) {
        return withReader(reader -> reader.paths(ObjectId.fromString(id), folders));
    }

    /**
     * The lines of the changelogs, news and the like at HEAD, in the root or directly in {@code doc} or {@code docs}. A file
     * that is binary, too large or missing from the clone is passed over. Without a HEAD there are none.
     */
    public List<String> releaseNotes() {
        return find(Constants.HEAD)
                .map(head -> withReader(reader -> reader.releaseNotes(ObjectId.fromString(head))))
                .orElse(List.of());
    }

    /** The difference between two {@link ChangedFiles.Versions versions} of a file; none if either cannot be read. */
    public List<Hunk> hunks(String before, String after) {
        return withReader(reader -> reader.hunks(ObjectId.fromString(before), ObjectId.fromString(after)));
    }

    private <T> T withReader(IOFunction<DiffReader, T> work) {
        return checked(() -> readers.lend(work));
    }

    /** Whatever reads objects holds a reader meanwhile, so that the packs that it opens are let go later. */
    private <T> T reading(IOSupplier<T> work) {
        return withReader(unused -> work.get());
    }

    /** The reason for each change that was left unread so far. */
    public List<Skip> skipped() {
        return skipped.values().stream().flatMap(List::stream).toList();
    }

    /** False if reading the commit missed something that a better clone would have. */
    public boolean isWhole(String id) {
        return Collections.disjoint(skipped.getOrDefault(id, List.of()), List.of(Skip.MISSING, Skip.SHALLOW));
    }

    /** What was left unread of a commit that has been read. */
    public List<Skip> skipped(Commit commit) {
        return skipped.getOrDefault(commit.id(), List.of());
    }

    private <T> T checked(IOSupplier<T> reading) {
        try {
            return reading.get();
        } catch (IOException e) {
            throw new InputException("Cannot read " + name, e, "Check it with 'git fsck', or clone it again.");
        }
    }

    @Override
    public void close() {
        readers.close();
        repository.close();
    }
}
