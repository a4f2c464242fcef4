package fixtrace.history;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import fixtrace.model.Revision;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Orders tags: a release counts before any candidate, and otherwise the tag of the older commit does. */
public final class Releases {
    private static final Pattern CANDIDATE = Pattern.compile(
            "(?i)\\d.*(?<![a-z])(rc|cr|alpha|beta|pre|preview|dev|snapshot|nightly|canary|next|milestone|candidate|ea)(?![a-z])|\\d[._-]?[abm]\\d+$");

    private Releases() {}

    /** Which releases have which commits, given each tag's commit. */
    public static Containment of(History history, Map<String, String> commits) {
        Map<String, Revision> tagged = new TreeMap<>();
        commits.forEach((tag, id) -> history.find(id).ifPresent(revision -> tagged.put(tag, revision)));
        Comparator<Revision> oldestFirst =
                Comparator.comparing(Revision::committed).thenComparing(history::position, Comparator.reverseOrder());
        Comparator<String> releasesFirst = Comparator.comparing(CANDIDATE.asPredicate()::test);
        List<String> tags =
                ImmutableList.sortedCopyOf(releasesFirst.thenComparing(tagged::get, oldestFirst), tagged.keySet());
        return new Containment(history, Maps.toMap(tags, tag -> requireNonNull(commits.get(tag))));
    }
}
