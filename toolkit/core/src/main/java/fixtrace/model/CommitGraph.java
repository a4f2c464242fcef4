package fixtrace.model;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A commit graph. Parents that lie outside it, as at the edge of a range, are left out of every answer. */
public class CommitGraph {
    /** A commit's date is checked against so many commits before it, and as many after it. */
    private static final int WITNESSES = 50;

    /** Clocks and time zones differ by less. */
    private static final Duration SKEW = Duration.ofDays(1);

    private final List<Revision> revisions;
    private final Map<Integer, Instant> dates = new ConcurrentHashMap<>();
    private final Map<String, Integer> positions = new HashMap<>();
    private final Map<String, List<Revision>> children = new HashMap<>();

    private final Supplier<int[][]> parentPositions = Suppliers.memoize(this::findParentPositions);

    /** @param revisions every commit before its parents */
    public CommitGraph(List<Revision> revisions) {
        this.revisions = List.copyOf(revisions);
        for (Revision revision : revisions) {
            positions.put(revision.id(), positions.size());
            revision.parents()
                    .forEach(parent -> children.computeIfAbsent(parent, unused -> new ArrayList<>(1))
                            .add(revision));
        }
    }

    /** Newest first: every commit comes before its parents. */
    public List<Revision> revisions() {
        return revisions;
    }

    public Optional<Revision> find(String id) {
        return Optional.ofNullable(positions.get(id)).map(revisions::get);
    }

    public List<Revision> parents(Revision revision) {
        List<Revision> parents = new ArrayList<>(2);
        for (String id : revision.parents()) {
            find(id).ifPresent(parents::add);
        }
        return parents;
    }

    public List<Revision> children(Revision revision) {
        return List.copyOf(children.getOrDefault(revision.id(), List.of()));
    }

    /** A commit, its first parent, and so on: the line of development that it was made on, newest first. */
    public List<Revision> firstParents(Revision tip) {
        List<Revision> line = new ArrayList<>();
        for (List<Revision> next = List.of(tip); !next.isEmpty(); next = parents(next.get(0))) {
            line.add(next.get(0));
        }
        return line;
    }

    /** The revision's place in {@link #revisions()}. */
    public int position(Revision revision) {
        return requireNonNull(positions.get(revision.id()));
    }

    /** The places of a commit, its ancestors and its descendants: all that lies on one line of development with it. */
    public BitSet lineThrough(Revision revision) {
        int[][] parents = parentPositions.get();
        int own = position(revision);
        BitSet line = new BitSet(parents.length);
        line.set(own);
        for (int newer = own - 1; newer >= 0; newer--) {
            for (int parent : parents[newer]) {
                if (line.get(parent)) {
                    line.set(newer);
                }
            }
        }
        for (int older = own; older >= 0; older = line.nextSetBit(older + 1)) {
            for (int parent : parents[older]) {
                line.set(parent);
            }
        }
        return line;
    }

    private int[][] findParentPositions() {
        return revisions.stream()
                .map(revision -> Ints.toArray(Lists.transform(parents(revision), this::position)))
                .toArray(int[][]::new);
    }

    /** When a commit was made: its own date, or if that comes from a wrong clock, the date of its nearest ancestor with a right one. */
    public Instant dateOf(Revision revision) {
        return dates.computeIfAbsent(position(revision), unused -> {
            if (!isMisdated(revision)) {
                return revision.committed();
            }
            return witnesses(revision, this::parents).stream()
                    .filter(earlier -> !isMisdated(earlier))
                    .findFirst()
                    .orElse(revision)
                    .committed();
        });
    }

    /** Whether most of the commits just before it are dated later, or most of those just after it earlier. */
    private boolean isMisdated(Revision revision) {
        Instant own = revision.committed();
        return most(
                        witnesses(revision, this::parents),
                        parent -> parent.committed().isAfter(own.plus(SKEW)))
                || most(
                        witnesses(revision, this::children),
                        child -> child.committed().isBefore(own.minus(SKEW)));
    }

    private static List<Revision> witnesses(Revision start, Function<Revision, List<Revision>> neighbours) {
        List<Revision> line = new ArrayList<>();
        List<Revision> next = neighbours.apply(start);
        while (!next.isEmpty() && line.size() < WITNESSES) {
            line.add(next.get(0));
            next = neighbours.apply(next.get(0));
        }
        return line;
    }

    private static boolean most(List<Revision> commits, Predicate<Revision> test) {
        return 2 * commits.stream().filter(test).count() > commits.size();
    }

    /** The commits that come from one, in the order of their {@link #dateOf dates}. */
    public Iterator<Revision> descendants(Revision revision) {
        PriorityQueue<Revision> due = new PriorityQueue<>(
                Comparator.comparing(this::dateOf).thenComparing(this::position, Comparator.reverseOrder()));
        BitSet met = new BitSet();
        return new AbstractIterator<>() {
            private Revision latest = revision;

            @Override
            protected @Nullable Revision computeNext() {
                for (Revision child : children(latest)) {
                    if (!met.get(position(child))) {
                        met.set(position(child));
                        due.add(child);
                    }
                }
                if (due.isEmpty()) {
                    return endOfData();
                }
                latest = due.remove();
                return latest;
            }
        };
    }

    /** What {@code tip} reaches and {@code base} does not, oldest first: {@code git log --reverse base..tip}. */
    public List<Revision> between(Revision base, Revision tip) {
        // Descending in order, each commit is met after all its children, so by then we know whether base reaches it.
        TreeMap<Integer, Boolean> reachedByBase = new TreeMap<>();
        reachedByBase.put(positions.get(tip.id()), false);
        reachedByBase.put(positions.get(base.id()), true);
        List<Revision> own = new ArrayList<>();
        while (reachedByBase.containsValue(false)) {
            Map.Entry<Integer, Boolean> next = reachedByBase.pollFirstEntry();
            Revision revision = revisions.get(next.getKey());
            if (!next.getValue()) {
                own.add(revision);
            }
            parents(revision)
                    .forEach(parent ->
                            reachedByBase.merge(positions.get(parent.id()), next.getValue(), Boolean::logicalOr));
        }
        Collections.reverse(own);
        return own;
    }
}
