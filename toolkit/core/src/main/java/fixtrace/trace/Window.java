package fixtrace.trace;

import com.google.common.collect.Lists;
import fixtrace.history.History;
import fixtrace.history.Versions;
import fixtrace.model.Revision;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * The commits that were new in a release, among which an advisory's versions place its fix.
 *
 * @param commits the oldest first, without merges
 * @param places each one's place among them, by its id
 */
record Window(Versions.Step release, List<Revision> commits, Map<String, Integer> places) {
    static List<Window> of(
            Collection<String> versions, Function<String, List<Versions.Step>> releases, History history) {
        Map<String, Window> byCommit = new LinkedHashMap<>();
        for (String version : versions) {
            for (Versions.Step release : releases.apply(version)) {
                byCommit.computeIfAbsent(release.commit().id(), unused -> of(release, history));
            }
        }
        return List.copyOf(byCommit.values());
    }

    private static Window of(Versions.Step release, History history) {
        IntPredicate reached = history.reachedBy(release.commit());
        List<Revision> all = release.previous()
                .map(previous -> history.between(previous, release.commit()))
                .orElseGet(() -> Lists.reverse(history.revisions()));
        List<Revision> commits = new ArrayList<>();
        Map<String, Integer> places = new HashMap<>();
        for (Revision commit : all) {
            if (!commit.isMerge() && reached.test(history.position(commit))) {
                places.put(commit.id(), commits.size());
                commits.add(commit);
            }
        }
        return new Window(release, commits, places);
    }

    /** How many commits came after the first of some copies that it has; empty if it has none. */
    OptionalInt commitsAfter(List<Revision> copies) {
        return copies.stream()
                .filter(copy -> places.containsKey(copy.id()))
                .mapToInt(copy -> commits.size() - 1 - places.getOrDefault(copy.id(), 0))
                .findFirst();
    }

    boolean has(List<Revision> copies) {
        return commitsAfter(copies).isPresent();
    }
}
