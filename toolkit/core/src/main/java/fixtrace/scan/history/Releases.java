package fixtrace.scan.history;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import fixtrace.model.History;
import fixtrace.model.Revision;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The first release that has a commit. A release counts before any candidate, and otherwise the tag of the older commit does. */
public final class Releases {
    private static final Pattern CANDIDATE = Pattern.compile(
            "(?i)\\d.*(?<![a-z])(rc|cr|alpha|beta|pre|preview|dev|snapshot|nightly|canary|next|milestone|candidate|ea)(?![a-z])|\\d[._-]?[abm]\\d+$");

    private final List<String> tags;

    /** For each commit that a tag contains, the place of the first in {@link #tags}. */
    private final Map<String, Integer> firstTag = new HashMap<>();

    /** @param commits each tag's commit */
    public Releases(History history, Map<String, String> commits) {
        Map<String, Revision> tagged = new TreeMap<>();
        commits.forEach((tag, id) -> history.find(id).ifPresent(revision -> tagged.put(tag, revision)));
        Comparator<Revision> oldestFirst =
                Comparator.comparing(Revision::committed).thenComparing(history::position, Comparator.reverseOrder());
        Comparator<String> releasesFirst = Comparator.comparing(CANDIDATE.asPredicate()::test);
        tags = ImmutableList.sortedCopyOf(releasesFirst.thenComparing(tagged::get, oldestFirst), tagged.keySet());
        for (int place = 0; place < tags.size(); place++) {
            Deque<Revision> pending = new ArrayDeque<>(List.of(requireNonNull(tagged.get(tags.get(place)))));
            while (!pending.isEmpty()) {
                Revision next = pending.pop();
                if (firstTag.putIfAbsent(next.id(), place) == null) {
                    pending.addAll(history.parents(next));
                }
            }
        }
    }

    /** The first tag that contains any of the copies of a change; empty if none does. */
    public String first(Collection<String> copies) {
        Stream<Integer> places = copies.stream().filter(firstTag::containsKey).map(firstTag::get);
        return places.min(Comparator.naturalOrder()).map(tags::get).orElse("");
    }
}
