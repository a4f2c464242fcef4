package fixtrace.scan;

import com.google.common.base.Suppliers;
import com.google.common.collect.Streams;
import fixtrace.history.Backports;
import fixtrace.history.History;
import fixtrace.model.InputException;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import fixtrace.store.Stage;
import fixtrace.trace.CommitIndex;
import fixtrace.trace.Outline;
import fixtrace.trace.Outlines;
import fixtrace.work.Memo;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A repository, ready for advisories to be traced in it. Its graph and each commit's {@link Outline} are read once, and kept in the cache. */
final class IndexedRepository {
    final GitRepository repository;
    final History history;

    private final Supplier<CommitIndex> index;
    private final Supplier<Backports> backports;
    private final Memo copies = new Memo();

    /**
     * @param range the commits that may be answers
     * @param linked more commits to know of, which no branch needs to reach
     */
    IndexedRepository(GitRepository repository, String range, List<String> linked, ScanCache cache, Workers workers) {
        this.repository = repository;
        Path file = cache.file(Stage.of("index", 1, repository.gitFolder()), ".bin");
        IndexFile saved = IndexFile.read(file);
        String state = repository.state();
        List<Revision> ofRefs =
                saved.state().equals(state) ? saved.revisions() : repository.revisions(GitRepository.ALL, List.of());
        History whole = History.ofRead(repository, ofRefs);
        Outlines outlinesOfRefs = saved.state().equals(state) ? saved.outlines() : outlines(whole, saved, workers);
        IndexFile current = new IndexFile(state, ofRefs, outlinesOfRefs);
        if (!saved.state().equals(state)) {
            current.write(file);
        }

        List<String> tips = range.equals(GitRepository.ALL) ? List.of() : repository.ends(range);
        List<String> beyond = Stream.concat(linked.stream(), tips.stream())
                .filter(id -> whole.find(id).isEmpty())
                .toList();
        this.history = beyond.isEmpty() ? whole : History.of(repository, GitRepository.ALL, beyond);
        Outlines outlines = beyond.isEmpty() ? outlinesOfRefs : outlines(history, current, workers);
        Predicate<Revision> searched =
                tips.isEmpty() ? commit -> whole.find(commit.id()).isPresent() : between(tips);
        if (history.revisions().stream().noneMatch(searched)) {
            throw new InputException(repository.name() + " has no commit in " + range + ". Put the older end first.");
        }
        this.index = Suppliers.memoize(() -> new CommitIndex(history, outlines, searched));
        this.backports = Suppliers.memoize(() -> history.backportsByNames(
                outlines.all().stream().mapToInt(Outline::fileNames).toArray()));
        workers.together(backports, index, history::versions);
    }

    /** One without files may be of a commit at the edge of a shallow clone, or of one that lacked its tree. It is read again. */
    private Outlines outlines(History commits, IndexFile saved, Workers workers) {
        Map<String, Outline> known = new HashMap<>();
        Streams.forEachPair(saved.revisions().stream().map(Revision::id), saved.outlines().all().stream(), known::put);
        return Outlines.of(workers.map("indexing " + repository.name(), commits.revisions(), commit -> {
            Outline outline = known.get(commit.id());
            return outline == null || outline.files() == 0 ? Outline.of(commit, commits) : outline;
        }));
    }

    /** What the last end of a range reaches, and an end before it does not. */
    private Predicate<Revision> between(List<String> ends) {
        IntPredicate reached = history.reachedBy(history.revision(ends.get(ends.size() - 1)));
        IntPredicate before = ends.size() == 1 ? position -> false : history.reachedBy(history.revision(ends.get(0)));
        return commit -> reached.and(before.negate()).test(history.position(commit));
    }

    CommitIndex index() {
        return index.get();
    }

    /** A commit's id, and then those of its backports. */
    List<String> copies(String id) {
        return copies.get(id, () -> backports.get().copies(id));
    }
}
