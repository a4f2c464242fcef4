package fixtrace.scan.history;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Streams;
import fixtrace.learn.SparseVector;
import fixtrace.model.History;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import fixtrace.store.Codec;
import fixtrace.store.Stage;
import fixtrace.store.StageRows;
import fixtrace.store.Store;
import fixtrace.work.Workers;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The commits that change files of the same names. Branches move files, so their folders are left out. */
public final class SameFiles {
    /** Commits that are not scanned are looked at only if they are this near to one that is. */
    private static final Duration WINDOW = Duration.ofDays(365);

    private final Map<String, Integer> namesOf = new HashMap<>();
    private final ListMultimap<Integer, Revision> byNames = ArrayListMultimap.create();

    /** @param scanned the {@link #hash} of each commit that has been read already */
    public SameFiles(
            GitRepository repository, History everything, Map<String, Integer> scanned, Store cache, Workers workers) {
        namesOf.putAll(scanned);
        TreeSet<Instant> times = new TreeSet<>();
        scanned.keySet()
                .forEach(id -> times.add(everything.find(id).orElseThrow().time()));
        List<String> near = everything.revisions().stream()
                .filter(other -> !other.isMerge() && !namesOf.containsKey(other.id()) && isNear(other.time(), times))
                .map(Revision::id)
                .toList();
        List<List<Integer>> listed = listed(near, repository, cache, workers);
        Streams.forEachPair(near.stream(), listed.stream(), (id, names) -> namesOf.put(id, names.get(0)));
        for (Revision commit : everything.revisions()) {
            if (namesOf.containsKey(commit.id())) {
                byNames.put(namesOf.get(commit.id()), commit);
            }
        }
    }

    /** A hash of the set of the paths' last parts; 0 for no paths. */
    public static int hash(Stream<String> paths) {
        return paths.map(path -> path.substring(path.lastIndexOf('/') + 1))
                .distinct()
                .mapToInt(SparseVector::hash)
                .sum();
    }

    List<Revision> as(Revision commit) {
        return byNames.get(namesOf.get(commit.id()));
    }

    private static List<List<Integer>> listed(
            List<String> ids, GitRepository repository, Store cache, Workers workers) {
        StageRows<List<Integer>> results =
                cache.results(Stage.of("file names", 1, repository.gitFolder()), Codec.listsOf(Integer.class));
        List<String> missing = results.missing(ids);
        if (!missing.isEmpty()) {
            List<List<Integer>> listed = workers.map(
                    "listing files", missing, id -> List.of(hash(repository.touched(id).files().keySet().stream())));
            // A shallow clone's edge has no files, until the clone is deepened.
            results.add(missing, listed, i -> listed.get(i).get(0) != 0);
        }
        return results.get(ids);
    }

    private static boolean isNear(Instant time, NavigableSet<Instant> times) {
        Instant next = times.ceiling(time.minus(WINDOW));
        return next != null && !next.isAfter(time.plus(WINDOW));
    }
}
