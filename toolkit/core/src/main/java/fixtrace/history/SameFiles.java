package fixtrace.history;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import fixtrace.learn.SparseVector;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The commits that change files of the same names. Branches move files, so their folders are left out. */
public final class SameFiles {
    /** Commits that are not scanned are looked at only if they are this near to one that is. */
    private static final Duration WINDOW = Duration.ofDays(365);

    private final GitRepository repository;
    private final History history;
    private final Map<String, Integer> namesOf;
    private final ListMultimap<Integer, Revision> scannedByNames = ArrayListMultimap.create();
    private final List<Revision> near = new ArrayList<>();

    /** @param scanned the {@link #hash} of each commit that has been read already */
    public SameFiles(GitRepository repository, History everything, Map<String, Integer> scanned) {
        this.repository = repository;
        this.history = everything;
        this.namesOf = new ConcurrentHashMap<>(scanned);
        TreeSet<Instant> times = new TreeSet<>();
        scanned.keySet()
                .forEach(id -> times.add(everything.find(id).orElseThrow().time()));
        for (Revision commit : everything.revisions()) {
            if (scanned.containsKey(commit.id())) {
                scannedByNames.put(scanned.get(commit.id()), commit);
            } else if (!commit.isMerge() && isNear(commit.time(), times)) {
                near.add(commit);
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

    /** @param ruledOut the positions of commits whose files need not be listed */
    List<Revision> as(Revision commit, BitSet ruledOut) {
        int names = names(commit);
        List<Revision> same = new ArrayList<>(scannedByNames.get(names));
        for (Revision other : near) {
            if (!ruledOut.get(history.position(other)) && names(other) == names) {
                same.add(other);
            }
        }
        return same;
    }

    private int names(Revision commit) {
        return namesOf.computeIfAbsent(commit.id(), id -> hash(repository.changedFiles(id).files().keySet().stream()));
    }

    private static boolean isNear(Instant time, NavigableSet<Instant> times) {
        Instant next = times.ceiling(time.minus(WINDOW));
        return next != null && !next.isAfter(time.plus(WINDOW));
    }
}
