package fixtrace.scan;

import com.google.common.collect.Lists;
import fixtrace.hermes.FittedDetector.Reasons;
import fixtrace.history.History;
import fixtrace.link.decision.IssueLinks;
import fixtrace.model.Commit;
import fixtrace.scan.FindingFilter.Chosen;
import fixtrace.source.git.GitRepository;
import fixtrace.text.Diffs;
import fixtrace.work.Workers;
import java.util.List;
import java.util.Optional;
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
        Aftermath aftermath = new FollowUpSearch(repository, scanner.finder(), workers)
                .after(Lists.transform(commits, Commit::id), history, copiesOf);
        Optional<IssueLinks> links =
                scanner.issues().map(issues -> issues.link(commits, Optional.of(history), workers));
        List<Integer> places = IntStream.range(0, chosen.size()).boxed().toList();
        return workers.map("explaining", places, i -> {
            var link =
                    links.map(all -> all.found().get(i)).filter(it -> it.issue().isPresent());
            return finding(chosen.get(i), commits.get(i), link, aftermath);
        });
    }

    private Finding finding(Chosen chosen, Commit commit, Optional<IssueLinks.Found> link, Aftermath aftermath) {
        List<String> copies = chosen.copies();
        List<String> backports = copies.subList(1, copies.size());
        Reasons reasons = scanner.detector().reasons(commit, backports, history);
        return new Finding(
                chosen.scored(),
                commit.message(),
                reasons,
                link.flatMap(IssueLinks.Found::issue).orElse(""),
                link.map(IssueLinks.Found::title).orElse(""),
                link.map(IssueLinks.Found::how).orElse(""),
                aftermath.followUps(copies),
                aftermath.reverts(copies),
                backports,
                Diffs.excerpt(commit, DIFF_LINES, reasons.lines()));
    }
}
