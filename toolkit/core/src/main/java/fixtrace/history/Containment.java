package fixtrace.history;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.collect.Maps;
import fixtrace.model.CommitGraph;
import fixtrace.model.Revision;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Which of some branches or tags have each commit. */
public final class Containment {
    private static final Pattern PRE_RELEASE = Pattern.compile(
            "(?i)\\d.*(?<![a-z])(rc|cr|alpha|beta|pre|preview|dev|snapshot|nightly|canary|next|milestone|candidate|ea)(?![a-z])|\\d[._-]?[abm]\\d+$");

    private final CommitGraph history;
    private final List<String> names;

    /** By position in the history. Equal sets are one object. */
    private final BitSet[] sets;

    /** @param tips each name's commit, in the order in which answers list them */
    Containment(CommitGraph history, Map<String, String> tips) {
        this.history = history;
        this.names = List.copyOf(tips.keySet());
        this.sets = new BitSet[history.revisions().size()];
        Arrays.fill(sets, new BitSet());
        Interner<BitSet> distinct = Interners.newStrongInterner();
        for (int i = 0; i < names.size(); i++) {
            BitSet own = new BitSet();
            own.set(i);
            history.find(requireNonNull(tips.get(names.get(i)))).ifPresent(tip -> add(own, tip, distinct));
        }
        for (Revision commit : history.revisions()) {
            history.parents(commit).forEach(parent -> add(sets[history.position(commit)], parent, distinct));
        }
    }

    /** A release counts before any pre-release, and otherwise the tag of the older commit does. */
    static Containment ofReleases(CommitGraph history, Map<String, String> tags) {
        Map<String, Revision> tagged = new TreeMap<>();
        tags.forEach((tag, id) -> history.find(id).ifPresent(revision -> tagged.put(tag, revision)));
        Comparator<Revision> oldestFirst =
                Comparator.comparing(Revision::committed).thenComparing(history::position, Comparator.reverseOrder());
        Comparator<String> releasesFirst = Comparator.comparing(PRE_RELEASE.asPredicate()::test);
        List<String> ordered =
                ImmutableList.sortedCopyOf(releasesFirst.thenComparing(tagged::get, oldestFirst), tagged.keySet());
        return new Containment(history, Maps.toMap(ordered, tag -> requireNonNull(tags.get(tag))));
    }

    private void add(BitSet more, Revision commit, Interner<BitSet> distinct) {
        if (sets[history.position(commit)].isEmpty()) {
            sets[history.position(commit)] = more;
            return;
        }
        BitSet union = (BitSet) more.clone();
        union.or(sets[history.position(commit)]);
        sets[history.position(commit)] = distinct.intern(union);
    }

    public List<String> names() {
        return names;
    }

    /** Those that have a commit, in the order of the {@link #names}. */
    public List<String> of(String commit) {
        return havingOnly(List.of(commit), List.of());
    }

    /** The positions in {@link #names} of those that have any of the commits. */
    public BitSet having(Collection<String> commits) {
        BitSet having = new BitSet();
        commits.forEach(id -> having.or(sets[history.position(history.revision(id))]));
        return having;
    }

    /** The first that has any of the commits; empty if none does. */
    public String first(Collection<String> commits) {
        int first = having(commits).nextSetBit(0);
        return first < 0 ? "" : names.get(first);
    }

    /** Those that have one of some commits, but none of some others. */
    public List<String> havingOnly(Collection<String> commits, Collection<String> others) {
        BitSet having = having(commits);
        having.andNot(having(others));
        return having.stream().mapToObj(names::get).toList();
    }
}
