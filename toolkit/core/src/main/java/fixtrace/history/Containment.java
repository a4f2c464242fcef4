package fixtrace.history;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import fixtrace.model.CommitGraph;
import fixtrace.model.Revision;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Which of some branches or tags have each commit. */
public final class Containment {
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
        return having(List.of(commit)).stream().mapToObj(names::get).toList();
    }

    /** The position in {@link #names} of the first among some that has a commit, or -1. */
    int first(Revision commit, BitSet among) {
        BitSet having = (BitSet) sets[history.position(commit)].clone();
        having.and(among);
        return having.nextSetBit(0);
    }

    /** Whether any has the first commit and lacks the second. */
    boolean separates(Revision commit, Revision other) {
        BitSet only = (BitSet) sets[history.position(commit)].clone();
        only.andNot(sets[history.position(other)]);
        return !only.isEmpty();
    }

    /** The positions in {@link #names} of those that have any of the commits. */
    public BitSet having(Collection<String> commits) {
        BitSet having = new BitSet();
        commits.forEach(id -> having.or(sets[history.position(history.revision(id))]));
        return having;
    }
}
