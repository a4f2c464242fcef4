package fixtrace.scan;

import static java.util.stream.Collectors.toMap;

import fixtrace.history.Backports;
import fixtrace.history.History;
import fixtrace.history.QuickBackports;
import fixtrace.history.Releases.First;
import fixtrace.text.ChangeKind;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A commit as a scan lists it. A finding and its backports share their tag and their disclosure.
 *
 * @param rank its place in the reading order, from 1: findings first, kind by kind, and then all other commits, each by score
 * @param tag the first release that has it; empty if none does
 * @param releasedThrough the commit by which that release has it: itself, a backport, or one that applied it again; empty if there is no
 *     such release
 * @param revertedBy the commits that undo it or a backport
 * @param backports the other copies of its change, if that is a finding
 */
public record RankedCommit(
        int rank,
        String repo,
        ScoredCommit scored,
        String tag,
        String releasedThrough,
        List<String> revertedBy,
        boolean disclosed,
        List<String> backports,
        Optional<Finding> finding) {
    static List<RankedCommit> all(
            String repo,
            List<ScoredCommit> bestFirst,
            List<Finding> findings,
            History history,
            Backports backports,
            Predicate<String> disclosed,
            Workers workers) {
        Map<String, Finding> findingOf = new HashMap<>();
        findings.forEach(finding -> findingOf.put(finding.scored().commit(), finding));
        findings.forEach(finding -> finding.backports().forEach(backport -> findingOf.putIfAbsent(backport, finding)));

        var quick = new QuickBackports(
                history, backports, bestFirst.stream().collect(toMap(ScoredCommit::commit, ScoredCommit::fingerprint)));
        List<RankedCommit> unranked = workers.map("finding releases", bestFirst, commit -> {
            String id = commit.commit();
            Optional<Finding> finding = Optional.ofNullable(findingOf.get(id));
            List<String> folded = finding.map(Finding::copies).orElse(List.of(id));
            List<String> copies = finding.isPresent() ? folded : quick.copies(id, disclosed);
            // A finding also has the reverts that no message tells of.
            Set<String> reverts =
                    new LinkedHashSet<>(finding.map(Finding::revertedBy).orElse(List.of()));
            copies.forEach(copy -> history.undoneBy(copy).forEach(revert -> reverts.add(revert.id())));
            Optional<First> first = history.releases().first(copies, reverts);
            return new RankedCommit(
                    0,
                    repo,
                    commit,
                    first.map(First::tag).orElse(""),
                    first.map(First::through).orElse(""),
                    List.copyOf(reverts),
                    copies.stream().anyMatch(disclosed),
                    folded.stream().filter(copy -> !copy.equals(id)).toList(),
                    finding.filter(found -> found.scored().equals(commit)));
        });
        return inReadingOrder(unranked.stream());
    }

    static List<RankedCommit> inReadingOrder(Stream<RankedCommit> commits) {
        List<RankedCommit> ranked = new ArrayList<>();
        commits.sorted(Comparator.comparingInt(RankedCommit::tier).thenComparingDouble(it -> -it.scored.score()))
                .forEachOrdered(commit -> ranked.add(commit.at(ranked.size() + 1, commit.repo)));
        return ranked;
    }

    /** Whether it is the backport of a finding, which stands for it. */
    public boolean folded() {
        return finding.isEmpty() && !backports.isEmpty();
    }

    int tier() {
        return finding.isPresent() ? scored.kind().position() : ChangeKind.values().length;
    }

    RankedCommit at(int otherRank, String otherRepo) {
        return new RankedCommit(
                otherRank, otherRepo, scored, tag, releasedThrough, revertedBy, disclosed, backports, finding);
    }
}
