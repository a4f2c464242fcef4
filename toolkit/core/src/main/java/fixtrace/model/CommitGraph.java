package fixtrace.model;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Commits and their parents. A commit is known by its {@link #position}, and a set of commits is a set of positions. Parents that
 * lie outside the graph, as at the edge of a range, are left out of every answer. It is safe to use from several threads.
 */
public class CommitGraph {
    /** A commit's date is checked against so many commits before it, and as many after it. */
    private static final int WITNESSES = 50;

    /** Clocks and time zones differ by less. */
    private static final Duration SKEW = Duration.ofDays(1);

    private final List<Revision> revisions;
    private final Object2IntOpenHashMap<String> positions = new Object2IntOpenHashMap<>();
    private final int[][] parents;
    private final int[][] children;

    /** Filled when asked for. Two threads may both work one out, and get the same. */
    private final @Nullable Instant[] dates;

    /** For each commit, the oldest commit of the trunk that has it, or -1. The trunk is the longest line of first parents. */
    private final int[] joinsTrunk;

    /** The list must have every commit before its parents. */
    public CommitGraph(List<Revision> revisions) {
        this.revisions = List.copyOf(revisions);
        revisions.forEach(revision -> positions.put(revision.id(), positions.size()));
        dates = new Instant[revisions.size()];
        parents = new int[revisions.size()][];
        children = new int[revisions.size()][0];
        for (int at = 0; at < parents.length; at++) {
            parents[at] = positionsOf(revisions.get(at).parents());
            for (int parent : parents[at]) {
                children[parent] = Ints.concat(children[parent], new int[] {at});
            }
        }
        joinsTrunk = joinsTrunk(parents);
    }

    /** Of those that the graph has. */
    private int[] positionsOf(List<String> ids) {
        IntArrayList found = new IntArrayList(ids.size());
        for (String id : ids) {
            if (positions.containsKey(id)) {
                found.add(positions.getInt(id));
            }
        }
        return found.toIntArray();
    }

    private static int[] joinsTrunk(int[][] parents) {
        int[] depths = new int[parents.length];
        for (int at = parents.length - 1; at >= 0; at--) {
            depths[at] = parents[at].length == 0 ? 0 : depths[parents[at][0]] + 1;
        }
        int[] joins = new int[parents.length];
        Arrays.fill(joins, -1);
        int nextOnTrunk = depths.length == 0 ? -1 : Ints.indexOf(depths, Ints.max(depths));
        for (int at = 0; at < parents.length; at++) {
            if (at == nextOnTrunk) {
                joins[at] = at;
                nextOnTrunk = parents[at].length == 0 ? -1 : parents[at][0];
            }
            for (int parent : parents[at]) {
                joins[parent] = Math.max(joins[parent], joins[at]);
            }
        }
        return joins;
    }

    /** Newest first: every commit comes before its parents. */
    public List<Revision> revisions() {
        return revisions;
    }

    /** The commit with a full id; empty if the graph lacks it. */
    public Optional<Revision> find(String id) {
        return positions.containsKey(id) ? Optional.of(revision(id)) : Optional.empty();
    }

    /** The commit with a full id. It is an error if the graph lacks it. */
    public Revision revision(String id) {
        return revisions.get(position(id));
    }

    /** The commit's place in {@link #revisions()}. */
    public int position(Revision revision) {
        return position(revision.id());
    }

    private int position(String id) {
        int position = positions.getOrDefault(id, -1);
        if (position < 0) {
            String remedy = id.length() < 40 ? "Give its full id." : "Widen the range.";
            throw new InputException("The commit " + id + " is not in the history that was read. " + remedy);
        }
        return position;
    }

    public List<Revision> parents(Revision revision) {
        return at(parents[position(revision)]);
    }

    public List<Revision> children(Revision revision) {
        return at(children[position(revision)]);
    }

    private List<Revision> at(int[] some) {
        Revision[] found = new Revision[some.length];
        Arrays.setAll(found, i -> revisions.get(some[i]));
        return List.of(found);
    }

    /** A commit, its first parent, and so on: the line of development that it was made on, newest first. */
    public List<Revision> firstParents(Revision tip) {
        return line(tip, parents, Integer.MAX_VALUE);
    }

    /** A commit, its first neighbour, and so on for at most so many steps. */
    private List<Revision> line(Revision start, int[][] neighbours, int steps) {
        List<Revision> line = Lists.newArrayList(start);
        for (int at = position(start); neighbours[at].length > 0 && line.size() <= steps; at = neighbours[at][0]) {
            line.add(revisions.get(neighbours[at][0]));
        }
        return line;
    }

    /** Tests whether a position is that of a commit or of one of its ancestors. It walks only as far back as the trunk. */
    public IntPredicate reachedBy(Revision revision) {
        BitSet walked = new BitSet();
        walked.set(position(revision));
        int newestOnTrunk = parents.length;
        for (int at = position(revision); at >= 0; at = walked.nextSetBit(at + 1)) {
            if (joinsTrunk[at] == at) {
                newestOnTrunk = Math.min(newestOnTrunk, at);
            } else {
                Arrays.stream(parents[at]).forEach(walked::set);
            }
        }
        int fork = newestOnTrunk;
        return position -> walked.get(position) || joinsTrunk[position] >= fork;
    }

    /** Whether the second commit is the first or comes from it. */
    public boolean leadsTo(Revision first, Revision second) {
        return reachedBy(second).test(position(first));
    }

    /** A commit, its ancestors and its descendants: all that lies on one line of development with it. */
    public BitSet lineThrough(Revision revision) {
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

    /** When a commit was made: its own date, or if that comes from a wrong clock, the date of its nearest ancestor with a right one. */
    public Instant dateOf(Revision revision) {
        Instant date = dates[position(revision)];
        if (date == null) {
            date = line(revision, parents, WITNESSES).stream()
                    .filter(commit -> !isMisdated(commit))
                    .findFirst()
                    .orElse(revision)
                    .committed();
            dates[position(revision)] = date;
        }
        return date;
    }

    /** Whether most of the commits just before it are dated later, or most of those just after it earlier. */
    private boolean isMisdated(Revision revision) {
        Instant own = revision.committed();
        return mostWitnesses(revision, parents, date -> date.isAfter(own.plus(SKEW)))
                || mostWitnesses(revision, children, date -> date.isBefore(own.minus(SKEW)));
    }

    private boolean mostWitnesses(Revision revision, int[][] neighbours, Predicate<Instant> test) {
        List<Revision> line = line(revision, neighbours, WITNESSES);
        long agreeing =
                line.stream().skip(1).map(Revision::committed).filter(test).count();
        return 2 * agreeing > line.size() - 1;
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
                for (int child : children[position(latest)]) {
                    if (!met.get(child)) {
                        met.set(child);
                        due.add(revisions.get(child));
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
        IntPredicate reachedByBase = reachedBy(base);
        List<Revision> own = new ArrayList<>();
        BitSet met = new BitSet();
        met.set(position(tip));
        for (int at = position(tip); at >= 0; at = met.nextSetBit(at + 1)) {
            if (!reachedByBase.test(at)) {
                own.add(revisions.get(at));
                Arrays.stream(parents[at]).forEach(met::set);
            }
        }
        Collections.reverse(own);
        return own;
    }
}
