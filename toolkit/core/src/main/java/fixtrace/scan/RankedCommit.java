package fixtrace.scan;

import fixtrace.history.History;
import fixtrace.history.Releases.First;
import fixtrace.text.ChangeKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A commit as a scan lists it. A finding and its backports share their tag and their disclosure.
 *
 * @param rank its place in the reading order, from 1: findings first, kind by kind, and then all other commits, each by score
 * @param tag the first release that has it; empty if none does
 * @param releasedThrough the commit by which that release has it: itself or a backport; empty if no release has it
 * @param backports the other copies of its change, if that is a finding
 */
public record RankedCommit(
        int rank,
        String repo,
        ScoredCommit scored,
        String tag,
        String releasedThrough,
        boolean disclosed,
        List<String> backports,
        Optional<Finding> finding) {
    static List<RankedCommit> all(
            String repo,
            List<ScoredCommit> bestFirst,
            List<Finding> findings,
            History history,
            Predicate<String> disclosed) {
        Map<String, Finding> findingOf = new HashMap<>();
        findings.forEach(finding -> findingOf.put(finding.scored().commit(), finding));
        findings.forEach(finding -> finding.backports().forEach(backport -> findingOf.putIfAbsent(backport, finding)));

        List<RankedCommit> byScore = new ArrayList<>();
        for (ScoredCommit commit : bestFirst) {
            Optional<Finding> finding = Optional.ofNullable(findingOf.get(commit.commit()));
            List<String> copies = finding.map(Finding::copies).orElse(List.of(commit.commit()));
            var first = history.releases()
                    .first(copies, finding.map(Finding::revertedBy).orElse(List.of()));
            byScore.add(new RankedCommit(
                    byScore.size() + 1,
                    repo,
                    commit,
                    first.map(First::tag).orElse(""),
                    first.map(First::through).orElse(""),
                    copies.stream().anyMatch(disclosed),
                    copies.stream().filter(id -> !id.equals(commit.commit())).toList(),
                    finding.filter(found -> found.scored().equals(commit))));
        }
        return inReadingOrder(byScore.stream());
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
        return new RankedCommit(otherRank, otherRepo, scored, tag, releasedThrough, disclosed, backports, finding);
    }
}
