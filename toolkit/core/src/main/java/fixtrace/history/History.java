package fixtrace.history;

import static java.util.Objects.requireNonNull;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import fixtrace.model.Commit;
import fixtrace.model.CommitGraph;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.model.Revision;
import fixtrace.model.Specimens;
import fixtrace.source.git.ChangedFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.text.Message.Declaration;
import fixtrace.work.Memo;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * What a repository says of its commits, which are named by their full ids. Each kind of answer is worked out when it is first
 * asked for, and kept. It is safe to use from several threads, and reads from its repository, which the caller closes.
 *
 * <pre>{@code
 * var history = History.of(repository);
 * history.firstRelease(fix.id());
 * }</pre>
 */
public final class History extends CommitGraph {
    /** A commit whose author says that it completes or repairs another. */
    public record Declared(Revision commit, Declaration.Kind kind) {}

    private final Optional<GitRepository> repository;

    /** What stands in for a repository, where there is none. */
    private record MadeUp(Map<String, Commit> commits, Map<String, String> tags, List<String> releaseNotes) {
        static final MadeUp NOTHING = new MadeUp(Map.of(), Map.of(), List.of());
    }

    private final MadeUp madeUp;

    private final Memo once = new Memo();
    private final Cache<List<String>, List<FileEdit.Span>> differences =
            CacheBuilder.newBuilder().maximumSize(10_000).build();

    private History(List<Revision> revisions, Optional<GitRepository> repository, MadeUp madeUp) {
        super(revisions);
        this.repository = repository;
        this.madeUp = madeUp;
    }

    /** Of all branches and tags. */
    public static History of(GitRepository repository) {
        return of(repository, GitRepository.ALL);
    }

    /** Of a range: {@code v1..v2}, one revision for all that it reaches, or {@link GitRepository#ALL}. */
    public static History of(GitRepository repository, String range) {
        return of(repository, range, List.of());
    }

    /** Of a range and of some more commits, which no branch needs to reach. */
    public static History of(GitRepository repository, String range, Collection<String> more) {
        return new History(repository.revisions(range, more), Optional.of(repository), MadeUp.NOTHING);
    }

    /** Of commits that have been read from a repository already. Each comes before its parents. */
    public static History ofRead(GitRepository repository, List<Revision> revisions) {
        return new History(revisions, Optional.of(repository), MadeUp.NOTHING);
    }

    /** Of all branches and tags, and of all that a range's newer end reaches. To save memory, most of its revisions have only their subjects. */
    public static History ofAllBranches(GitRepository repository, String range) {
        return new History(
                repository.allRevisions(range, MessageIndex::abridged), Optional.of(repository), MadeUp.NOTHING);
    }

    /** Of made-up commits, each the child of the one before. It has no branches, tags or whole files. */
    public static History of(List<Commit> commits) {
        MadeUp madeUp = new MadeUp(Maps.uniqueIndex(commits, Commit::id), Map.of(), List.of());
        return new History(Lists.reverse(line(commits)), Optional.empty(), madeUp);
    }

    /** The {@link Specimens}, with their backport, tags and release notes. */
    public static History ofSpecimens() {
        List<Revision> oldestFirst = line(Specimens.COMMITS);
        oldestFirst.add(
                line(List.of(Specimens.COMMITS.get(0), Specimens.BACKPORT)).get(1));
        var commits = Maps.uniqueIndex(Iterables.concat(Specimens.COMMITS, List.of(Specimens.BACKPORT)), Commit::id);
        MadeUp madeUp = new MadeUp(commits, Specimens.TAGS, Specimens.RELEASE_NOTES);
        return new History(Lists.reverse(oldestFirst), Optional.empty(), madeUp);
    }

    private static List<Revision> line(List<Commit> commits) {
        List<Revision> line = new ArrayList<>();
        List<String> parents = List.of();
        for (Commit commit : commits) {
            line.add(new Revision(commit.id(), parents, commit.message(), commit.time(), commit.time()));
            parents = List.of(commit.id());
        }
        return line;
    }

    /** A commit with its whole message and its changes. It is read each time. */
    public Commit commit(String id) {
        return repository
                .map(git -> git.commitWithId(id))
                .orElseGet(() -> requireNonNull(madeUp.commits().get(id)));
    }

    /** The files that a commit changes. Much quicker than {@link #commit}. */
    public ChangedFiles changedFiles(String id) {
        return repository.map(git -> git.changedFiles(id)).orElseGet(() -> ChangedFiles.of(commit(id)));
    }

    /** A changed file's text before the commit; empty if it was added, or is binary, too large or missing from the clone. */
    public Optional<String> textBefore(Commit commit, FileChange file) {
        return repository.flatMap(git -> git.textBefore(commit, file));
    }

    /** Its text after the commit; empty if it was deleted, or cannot be read. */
    public Optional<String> textAfter(Commit commit, FileChange file) {
        return repository.flatMap(git -> git.textAfter(commit, file));
    }

    /**
     * The commit's ancestors that changed one of its files, newest first, through renames and without merges. The first call lists
     * the files of every commit; later calls are quick.
     */
    public List<Revision> earlierChanges(Commit commit, FileChange file) {
        return once.get("files", () -> new FileLog(this)).before(revision(commit.id()), file.oldPath());
    }

    /** Which commits changed a path before another. They reach back beyond this history's range. */
    public FileHistories fileHistories() {
        return once.get(
                "file histories",
                () -> repository.map(FileHistories::in).orElseGet(() -> new PathIndex(this, this::changedFiles)));
    }

    /** Starts to follow the lines that a commit wrote: the first 100 in each of its first 50 files. */
    public FollowedLines follow(String id) {
        return follow(FileEdit.of(commit(id)), changedFiles(id));
    }

    /** The same, for a commit that has been read already. */
    public FollowedLines follow(List<FileEdit> edits, ChangedFiles files) {
        return new FollowedLines(edits, files, this);
    }

    /** Between two versions of a file. */
    List<FileEdit.Span> difference(String before, String after) {
        List<FileEdit.Span> spans = differences.getIfPresent(List.of(before, after));
        if (spans == null) {
            spans = FileEdit.Span.of(
                    repository.map(git -> git.hunks(before, after)).orElse(List.of()));
            differences.put(List.of(before, after), spans);
        }
        return spans;
    }

    /** Which releases have which commits. */
    public Releases releases() {
        return once.get("releases", () -> new Releases(this, tagsOldestFirst()));
    }

    /**
     * The first of the {@link #releases} that has a commit or one of its {@link #backports}; empty if none does. A release also has a
     * merge if it has all the changes to source that the merge brought in.
     */
    public Optional<String> firstRelease(String id) {
        BitSet having = releasesOfAnyCopy(id);
        List<Revision> parents = parents(revision(id));
        List<Revision> brought = parents.size() == 2 ? between(parents.get(0), parents.get(1)) : List.of();
        if (brought.size() <= Merges.MOST_COMMITS) {
            brought.stream()
                    .filter(commit -> !commit.isMerge() && changesSource(commit))
                    .map(commit -> releasesOfAnyCopy(commit.id()))
                    .reduce((all, more) -> {
                        all.and(more);
                        return all;
                    })
                    .ifPresent(having::or);
        }
        return having.stream().mapToObj(releases().names()::get).findFirst();
    }

    private BitSet releasesOfAnyCopy(String id) {
        List<String> copies = Lists.newArrayList(id);
        backports(id).forEach(backport -> copies.add(backport.id()));
        return releases().having(copies);
    }

    private boolean changesSource(Revision commit) {
        return changedFiles(commit.id()).files().keySet().stream()
                .anyMatch(path -> FileRole.of(path) == FileRole.SOURCE);
    }

    /** The final releases, each with what was new in it. */
    public Shipments shipments() {
        return once.get(
                "shipments",
                () -> new Shipments(
                        this, repository.filter(GitRepository::isShallow).isPresent()));
    }

    /** The releases in the order of their version numbers. */
    public Versions versions() {
        return once.get("versions", () -> new Versions(releases()));
    }

    /** The lines of the changelog, or of files like it, at HEAD. */
    public List<String> releaseNotes() {
        return repository.map(GitRepository::releaseNotes).orElse(madeUp.releaseNotes());
    }

    /** Which tags come from which commits, whether they are releases or not. The tag of the older commit comes first. */
    public Containment tags() {
        return once.get("tags", () -> new Containment(this, Maps.transformValues(tagsOldestFirst(), Revision::id)));
    }

    private Map<String, Revision> tagsOldestFirst() {
        Map<String, Revision> tagged = new TreeMap<>();
        tagged().forEach((tag, id) -> find(id).ifPresent(revision -> tagged.put(tag, revision)));
        Comparator<Revision> oldestFirst =
                Comparator.comparing(Revision::committed).thenComparing(this::position, Comparator.reverseOrder());
        return ImmutableMap.<String, Revision>builder()
                .putAll(tagged)
                .orderEntriesByValue(oldestFirst)
                .buildOrThrow();
    }

    /** The paths of a commit's files, down to so many folders. */
    List<String> paths(String id, int folders) {
        return repository.map(git -> git.paths(id, folders)).orElse(List.of());
    }

    /** Tests whether a commit is on the one branch that carries on from another: HEAD's if that has it, or else the longest that does. */
    public Predicate<Revision> branchAfter(Revision commit) {
        LongestBranches longest = once.get("longest branches", () -> new LongestBranches(this));
        Revision tip = head().map(longest::tipAbove)
                .filter(ofHead -> leadsTo(commit, ofHead))
                .orElseGet(() -> longest.tipAbove(commit));
        IntPredicate reached = reachedBy(tip);
        return later -> reached.test(position(later));
    }

    /** Tests whether HEAD reaches a commit. Without a HEAD, all pass. */
    public Predicate<Revision> mainLine() {
        IntPredicate reached = head().map(this::reachedBy).orElse(position -> true);
        return commit -> reached.test(position(commit));
    }

    private Optional<Revision> head() {
        return once.get(
                "head", () -> repository.flatMap(git -> git.find("HEAD")).flatMap(this::find));
    }

    /** Which branches have which commits. */
    public Containment branches() {
        return once.get("branches", () -> new Containment(this, tips()));
    }

    private Map<String, String> tagged() {
        return repository.map(GitRepository::tags).orElse(madeUp.tags());
    }

    private Map<String, String> tips() {
        return repository.map(GitRepository::branches).orElse(Map.of());
    }

    /** The same change on other lines of development, the surest first. The first call lists the files of nearly every commit. */
    public List<Revision> backports(String id) {
        Backports all = once.get("backports", () -> new Backports(this, Map.of()));
        return once.get(List.of("backports", id), () -> List.copyOf(all.of(revision(id))));
    }

    /**
     * Finds the backports of some commits with less reading: one that no message leads to is looked for only within a year of them.
     *
     * @param fileNames the {@link Backports#fileNames} of each of these commits
     */
    public Backports backportsAround(Map<String, Integer> fileNames) {
        return new Backports(this, fileNames);
    }

    /** The same for all commits, given each one's {@link Backports#fileNames} by its position. */
    public Backports backportsByNames(int[] fileNames) {
        return new Backports(this, fileNames);
    }

    /** Those of its likely backports that messages alone point to, by a trailer or an equal subject. It reads no patch, and so is quick. */
    public List<Revision> backportsByMessage(String id) {
        Revision commit = revision(id);
        Set<Revision> copies = new LinkedHashSet<>(messages().picks(commit));
        copies.addAll(messages().sameRareSubject(commit));
        return copies.stream().filter(other -> areApart(commit, other)).toList();
    }

    /** Whether they are two plain commits, neither of which comes from the other. */
    public boolean areApart(Revision one, Revision other) {
        if (one.id().equals(other.id()) || other.isMerge()) {
            return false;
        }
        Revision newer = position(one) < position(other) ? one : other;
        Revision older = newer.id().equals(one.id()) ? other : one;
        // A tag or branch that has only the newer settles it without a walk.
        return releases().containment().separates(newer, older)
                || branches().separates(newer, older)
                || !leadsTo(older, newer);
    }

    /** The commits that say that they revert one, the oldest first. */
    public List<Revision> reverts(String id) {
        return List.copyOf(messages().reverters.get(revision(id).id()));
    }

    /** The commits that do undo one, or a merge that brought it in, the oldest first. Each says so, and a partial revert is none. */
    public List<Revision> undoneBy(String id) {
        return revertIndex().of(revision(id));
    }

    Reverts revertIndex() {
        return once.get("reverts", () -> new Reverts(this));
    }

    /** The commits that say that they complete or repair one, the oldest first. */
    public List<Declared> declaredFollowUps(String id) {
        return messages().declarers(revision(id).id());
    }

    MessageIndex messages() {
        return once.get("messages", () -> new MessageIndex(this));
    }

    /** The full id of a commit that a message names, or the id as written if the repository lacks it. */
    String fullId(String written) {
        return written.length() == 40
                ? written
                : repository.flatMap(git -> git.find(written)).orElse(written);
    }

    /** The messages of the merges that brought a commit in, the nearest first. A merge of over 50 commits does not count. */
    public List<String> mergesAbove(String id) {
        return once.get("merges", () -> mergesThatSay(message -> true))
                .get(revision(id).id());
    }

    /** Each commit's {@link #mergesAbove} that pass a test. It tests a merge once, and passes over the commits of one that fails. */
    public ListMultimap<String, String> mergesThatSay(Predicate<String> test) {
        return Merges.above(this, test);
    }

    /** By each commit's position, that of the nearest of the {@link #mergesAbove} it, or -1. */
    public int[] nearestMerges() {
        return Merges.nearest(this);
    }

    /** For a view that works something out for a whole history: the first call does so, and later ones get the same. */
    public <V> V once(Class<V> type, Function<History, V> make) {
        return once.get(type, () -> make.apply(this));
    }

    /** Changes whenever its commits, branches, tags or HEAD do, and is the same for two clones that agree in these. */
    public String checksum() {
        return once.get("checksum", () -> {
            Optional<String> head = repository.flatMap(git -> git.find("HEAD"));
            Hasher hasher = Hashing.sha256().newHasher().putUnencodedChars(tips() + " " + tagged() + " " + head);
            revisions().forEach(revision -> hasher.putUnencodedChars(revision.id()));
            return hasher.hash().toString();
        });
    }
}
