package fixtrace.scan;

import com.google.common.collect.Lists;
import fixtrace.hermes.FittedDetector.Reasons;
import fixtrace.history.History;
import fixtrace.link.decision.IssueLinks;
import fixtrace.model.Commit;
import fixtrace.scan.Finding.FollowUp;
import fixtrace.scan.FindingFilter.Chosen;
import fixtrace.source.git.GitRepository;
import fixtrace.text.Diffs;
import fixtrace.text.Purpose;
import fixtrace.work.Workers;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Makes findings of the chosen commits: why each scores high, its issue, and what came after it. */
record FindingExplainer(
        Scanner scanner, GitRepository repository, History history, Function<String, List<String>> copiesOf) {
    private static final int DIFF_LINES = 400;

    List<Finding> explain(List<Chosen> chosen) {
        Workers workers = scanner.workers();
        List<Commit> commits = workers.map(
                "reading findings", chosen, it -> history.commit(it.scored().commit()));
        Supplements supplements = new FollowUpSearch(repository, scanner.finder(), workers)
                .ofFindings(Lists.transform(commits, Commit::id), history, copiesOf);
        Optional<IssueLinks> links =
                scanner.issues().map(issues -> issues.link(commits, Optional.of(history), workers));
        List<Integer> places = IntStream.range(0, chosen.size()).boxed().toList();
        return workers.map("explaining", places, i -> {
            var link =
                    links.map(all -> all.found().get(i)).filter(it -> it.issue().isPresent());
            return finding(chosen.get(i), commits.get(i), link, supplements);
        });
    }

    private Finding finding(Chosen chosen, Commit commit, Optional<IssueLinks.Found> link, Supplements supplements) {
        List<String> copies = chosen.copies();
        Set<String> reverts = new LinkedHashSet<>(supplements.reverting(copies));
        copies.forEach(copy -> history.undoneBy(copy).forEach(revert -> reverts.add(revert.id())));
        List<String> backports = copies.subList(1, copies.size());
        Reasons reasons = scanner.detector().reasons(commit, backports, history);
        return new Finding(
                chosen.scored(),
                commit.message(),
                reasons,
                link.flatMap(IssueLinks.Found::issue).orElse(""),
                link.map(IssueLinks.Found::title).orElse(""),
                link.map(IssueLinks.Found::how).orElse(""),
                followUps(copies, reverts, supplements),
                List.copyOf(reverts),
                backports,
                Diffs.excerpt(commit, DIFF_LINES, reasons.lines()));
    }

    /** A follow-up's own backports count as it. A release has half the fix only if what it lacks changes what the code does. */
    private List<FollowUp> followUps(List<String> copies, Set<String> reverts, Supplements supplements) {
        List<FollowUp> followUps = new ArrayList<>();
        Set<String> met = new HashSet<>(copies);
        for (Judgement link : supplements.chain(copies.get(0))) {
            if (!met.contains(link.child())) {
                List<String> same = copiesOf.apply(link.child());
                met.addAll(same);
                boolean matters = Purpose.changesBehaviour(history.commit(link.child()));
                List<String> needing = matters ? needing(copies, same) : List.of();
                followUps.add(new FollowUp(link, history.releases().havingOnly(needing, same, reverts)));
            }
        }
        return followUps;
    }

    /** The copies of a fix that need a follow-up. One that comes only after a backport may just adapt that to its branch. */
    private List<String> needing(List<String> copies, List<String> ofFollowUp) {
        Instant original = Collections.min(Lists.transform(copies, this::committed));
        List<String> followed = copies.stream()
                .filter(copy -> ofFollowUp.stream().anyMatch(later -> leadsTo(copy, later)))
                .toList();
        return Lists.transform(followed, this::committed).contains(original) ? copies : followed;
    }

    private Instant committed(String id) {
        return history.revision(id).committed();
    }

    private boolean leadsTo(String earlier, String later) {
        return history.leadsTo(history.revision(earlier), history.revision(later));
    }
}
