package fixtrace.history;

import static java.util.function.BinaryOperator.maxBy;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import fixtrace.history.Releases.Tag;
import fixtrace.model.Revision;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A history's final releases, each with the commits that it was the first to have. */
public final class Shipments {
    /** A release is compared with so many before it. */
    private static final int EARLIER = 10;

    /**
     * One final release. Of several tags of a series on one commit, such as v1, v1.2 and v1.2.3, it is the fullest.
     *
     * @param number its place among all, the oldest being 0
     * @param version its numbers alone, such as 2.4.1
     * @param ofProject false if it releases only one package of several
     * @param commits what was new in it, the newest first and without merges
     */
    public record Shipment(
            int number, String tag, String version, boolean ofProject, Revision tagged, List<Revision> commits) {
        /** As 2.4.1 is, and 2.4.0 is not. */
        public boolean isPatch() {
            return version.matches("\\d++\\.\\d++\\.0*+[1-9].*");
        }
    }

    private final Releases releases;

    /** For each final tag, in their order: its release, and those before that in its series. */
    private final List<Shipment> ofTag = new ArrayList<>();

    private final List<List<Shipment>> earlier = new ArrayList<>();

    /** The tagged commits of those that reach back to where a shallow clone ends, so that their size is unknown. */
    private final Set<String> cutShort = new HashSet<>();

    Shipments(History history, boolean shallow) {
        releases = history.releases();
        ListMultimap<String, Revision> newIn = ArrayListMultimap.create();
        for (Revision commit : history.revisions()) {
            int first = commit.isMerge() ? -1 : releases.firstReaching(commit);
            if (isFinal(first)) {
                newIn.put(releases.finals.get(first).commit().id(), commit);
            }
            if (shallow && history.parents(commit).isEmpty()) {
                noteCutShort(commit);
            }
        }
        Map<List<String>, Tag> fullest = new HashMap<>();
        Comparator<Tag> byLength =
                Comparator.comparingInt(tag -> tag.version().numbers().length());
        releases.finals.forEach(tag -> fullest.merge(key(tag), tag, maxBy(byLength)));

        Map<List<String>, Shipment> made = new HashMap<>();
        ListMultimap<String, Shipment> bySeries = ArrayListMultimap.create();
        for (Tag tag : releases.finals) {
            List<Shipment> series = bySeries.get(tag.version().series());
            earlier.add(List.copyOf(series.subList(Math.max(0, series.size() - EARLIER), series.size())));
            if (!made.containsKey(key(tag))) {
                Tag named = fullest.getOrDefault(key(tag), tag);
                int number = ofTag.size();
                List<Revision> commits =
                        Collections.unmodifiableList(newIn.get(tag.commit().id()));
                String version = named.version().numbers();
                series.add(new Shipment(
                        number, named.name(), version, releases.isOfProject(number), tag.commit(), commits));
                made.put(key(tag), series.get(series.size() - 1));
            }
            ofTag.add(made.get(key(tag)));
        }
    }

    /** The first release of each series that comes from a commit at the edge. */
    private void noteCutShort(Revision edge) {
        Set<String> series = new HashSet<>();
        for (int at : releases.containment().having(List.of(edge.id())).stream().toArray()) {
            if (isFinal(at) && series.add(releases.finals.get(at).version().series())) {
                cutShort.add(releases.finals.get(at).commit().id());
            }
        }
    }

    private static List<String> key(Tag tag) {
        return List.of(tag.version().series(), tag.commit().id());
    }

    private boolean isFinal(int position) {
        return position >= 0 && position < releases.finals.size();
    }

    /** The first that has a commit, by the rules of {@link Releases}. Its backports do not count. Empty if a shallow clone has only part of it. */
    public Optional<Shipment> of(Revision commit) {
        int first = releases.having(List.of(commit.id())).nextSetBit(0);
        return isFinal(first)
                ? Optional.of(ofTag.get(first))
                        .filter(it -> !cutShort.contains(it.tagged().id()))
                : Optional.empty();
    }

    /** At most ten that came just before one in its series of tags, the oldest first. */
    public List<Shipment> before(Shipment one) {
        return earlier.get(one.number());
    }
}
