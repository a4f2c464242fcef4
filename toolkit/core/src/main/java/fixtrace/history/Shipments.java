package fixtrace.history;

import fixtrace.history.Releases.Tag;
import fixtrace.model.Revision;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A history's final releases, each with the commits that no earlier one had. */
public final class Shipments {
    /**
     * One final release.
     *
     * @param number its place among them, the oldest being 0
     * @param version its numbers alone, such as 2.4.1
     * @param commits what was new in it, without merges. Several tags of one commit have the same.
     */
    public record Shipment(int number, String tag, String version, Revision tagged, List<Revision> commits) {
        /** As 2.4.1 is, and 2.4.0 is not. */
        public boolean isPatch() {
            return version.matches("\\d++\\.\\d++\\.0*+[1-9].*");
        }
    }

    private final Releases releases;
    private final List<Shipment> oldestFirst = new ArrayList<>();

    /** The numbers of those that reach back to where a shallow clone ends, so that their size is unknown. */
    private final Set<Integer> cutShort = new HashSet<>();

    Shipments(History history, boolean shallow) {
        releases = history.releases();
        List<List<Revision>> newIn = new ArrayList<>();
        releases.finals.forEach(tag -> newIn.add(new ArrayList<>()));
        for (Revision commit : history.revisions()) {
            int first = releases.containment().first(commit);
            if (first >= 0 && first < newIn.size() && !commit.isMerge()) {
                newIn.get(first).add(commit);
            }
            if (shallow && history.parents(commit).isEmpty()) {
                cutShort.add(first);
            }
        }
        for (Tag tag : releases.finals) {
            List<Revision> commits =
                    List.copyOf(newIn.get(releases.containment().first(tag.commit())));
            String version = tag.version().numbers();
            oldestFirst.add(new Shipment(oldestFirst.size(), tag.name(), version, tag.commit(), commits));
        }
    }

    /** The first that has a commit, by the rules of {@link Releases}. Its backports do not count. Empty if a shallow clone has only part of it. */
    public Optional<Shipment> of(Revision commit) {
        int first = releases.having(List.of(commit.id())).nextSetBit(0);
        boolean known = first >= 0 && first < oldestFirst.size() && !cutShort.contains(first);
        return known ? Optional.of(oldestFirst.get(first)) : Optional.empty();
    }

    /** At most so many that came just before one, the oldest first. */
    public List<Shipment> before(Shipment one, int most) {
        return List.copyOf(oldestFirst.subList(Math.max(0, one.number() - most), one.number()));
    }
}
