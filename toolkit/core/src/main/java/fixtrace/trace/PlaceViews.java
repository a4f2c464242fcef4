package fixtrace.trace;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import fixtrace.history.History;
import fixtrace.model.Revision;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/** The views of where a commit stands: by ids, among the releases, in time, and what it looks like. */
final class PlaceViews {
    /** Stands for a number of days or commits that is not known. */
    private static final double UNKNOWN = 10_000;

    private PlaceViews() {}

    static void ids(Measurements it) {
        Search search = it.search;
        it.withLead("named", commit -> named(search, commit));
        it.add("other advisories", others(search, it.commit.marks));
        it.add("other advisories in patch", others(search, it.commit.patch.marks()));
        it.withLead("pointers", commit -> commit.likeness.pointers());
        it.withLead(
                "issue",
                commit -> sharedIssues(search, commit).stream()
                        .mapToDouble(issue ->
                                1.0 / Math.max(1, search.index.marked.get(issue).size()))
                        .max()
                        .orElse(0));
        it.add("id given", it.commit.copies.stream().anyMatch(search.pointers::giveIdOf));
        it.add("days until named", nearest(Lists.transform(search.pointers.naming(), Revision::committed), it.commit));
    }

    /** From 0 to 1: how plainly a commit names the advisory. */
    private static double named(Search search, CandidateCommit commit) {
        if (isNamed(search, commit.marks)) {
            return 1;
        }
        return isNamed(search, commit.patch.marks()) ? 0.5 : isNamed(search, commit.marksOfMerges) ? 0.25 : 0;
    }

    static boolean isNamed(Search search, Collection<String> marks) {
        return !Collections.disjoint(search.names, marks);
    }

    private static int others(Search search, Collection<String> marks) {
        return (int) marks.stream()
                .filter(mark -> mark.startsWith("CVE-") && !search.names.contains(mark))
                .count();
    }

    static Set<String> sharedIssues(Search search, CandidateCommit commit) {
        return Sets.filter(
                search.pointers.issues(),
                issue -> commit.marks.contains(issue)
                        || commit.marksOfMerges.contains(issue)
                        || commit.patch.marks().contains(issue));
    }

    static void releases(Measurements it) {
        windows(it, "fixed", it.search.fixedIn);
        windows(it, "after affected", it.search.afterAffected);
        it.add(
                "exact",
                it.search.fixedIn.stream().anyMatch(window -> window.release().exact()));
        it.add("backports", it.commit.copies.size() - 1);
    }

    private static void windows(Measurements it, String name, List<Window> windows) {
        List<Revision> copies = it.commit.copies;
        History history = it.search.history();
        List<Window> having =
                windows.stream().filter(window -> window.has(copies)).toList();
        it.withCount(name, commit -> inAny(windows, commit));
        it.add(name + " releases", windows.size());
        it.withLead(
                name + " share",
                commit -> (double) windows.stream()
                                .filter(window -> window.has(commit.copies))
                                .count()
                        / Math.max(1, windows.size()));
        it.add(
                name + " size",
                having.stream()
                        .mapToDouble(window -> window.commits().size())
                        .min()
                        .orElse(UNKNOWN));
        it.add(
                name + " commits after",
                having.stream()
                        .mapToDouble(window -> window.commitsAfter(copies).orElseThrow())
                        .min()
                        .orElse(UNKNOWN));
        it.add(
                name + " days",
                nearest(
                        Lists.transform(
                                windows, window -> window.release().commit().committed()),
                        it.commit));
        List<IntPredicate> earlier = it.once(
                name + " earlier",
                unused -> windows.stream()
                        .flatMap(window -> window.release().previous().stream())
                        .map(history::reachedBy)
                        .toList());
        long released = earlier.stream()
                .filter(reached -> reached.test(history.position(it.commit.revision())))
                .count();
        it.add(name + " released earlier", (double) released / Math.max(1, earlier.size()));
    }

    static boolean inAny(List<Window> windows, CandidateCommit commit) {
        return windows.stream().anyMatch(window -> window.has(commit.copies));
    }

    static void dates(Measurements it) {
        LikelyDates dates = it.search.dates;
        it.add("days until published", nearest(dates.published().stream().toList(), it.commit));
        it.add("days until its year", nearest(dates.year().stream().toList(), it.commit));
        it.add("days until its neighbour", nearest(dates.neighbour().stream().toList(), it.commit));
        it.add("days until written", nearest(dates.written().stream().toList(), it.commit));
        it.withRank("near", commit -> dates.nearness(commit.revision()));
        it.withRank(
                "just before",
                commit -> Double.isNaN(dates.justBefore(commit.revision())) ? 0 : dates.justBefore(commit.revision()));
        it.add(
                "days until committed",
                ChronoUnit.HOURS.between(
                                it.commit.revision().time(),
                                it.commit.revision().committed())
                        / 24.0);
    }

    /** The days from a commit to the nearest of some dates. */
    private static double nearest(List<Instant> dates, CandidateCommit commit) {
        return dates.stream()
                .map(date -> LikelyDates.daysUntil(date, commit.revision()))
                .min(Comparator.comparing(Math::abs))
                .orElse(UNKNOWN);
    }

    static void shape(Measurements it) {
        it.commit.patch.sizes().forEach(it::add);
        it.add("files", it.commit.outline().files());
        it.add("message's words", it.commit.outline().message().sum());
        it.add("names an issue", it.commit.marks.stream().anyMatch(mark -> !Marks.isOfAnAdvisory(mark)));
        for (String said : List.of("says-fix", "says-release", "says-feature", "says-chore", "private-fork")) {
            it.add(said, Marks.FROZEN.finds(said, it.commit.revision().subject()));
        }
    }
}
