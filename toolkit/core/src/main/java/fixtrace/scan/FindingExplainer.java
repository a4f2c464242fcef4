package fixtrace.scan;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.hermes.FittedDetector.Reasons;
import fixtrace.history.History;
import fixtrace.link.decision.IssueLinks;
import fixtrace.model.Commit;
import fixtrace.scan.Finding.FollowUp;
import fixtrace.scan.FindingFilter.Chosen;
import fixtrace.source.git.GitRepository;
import fixtrace.text.Diffs;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.HashSet;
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
        List<String> copies =
                chosen.stream().flatMap(it -> it.copies().stream()).distinct().toList();
        Supplements supplements = new FollowUpSearch(repository, scanner.finder(), workers).ofFindings(copies, history);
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
        Reasons reasons = scanner.detector().reasons(commit, history);
        return new Finding(
                chosen.scored(),
                commit.message(),
                reasons,
                link.flatMap(IssueLinks.Found::issue).orElse(""),
                link.map(IssueLinks.Found::title).orElse(""),
                link.map(IssueLinks.Found::how).orElse(""),
                followUps(copies, supplements),
                supplements.reverting(copies),
                copies.subList(1, copies.size()),
                Diffs.excerpt(commit, DIFF_LINES, reasons.lines()));
    }

    /** The follow-ups of all copies of a change. A follow-up's own backports count as it. */
    private List<FollowUp> followUps(List<String> copies, Supplements supplements) {
        List<FollowUp> followUps = new ArrayList<>();
        Set<String> met = new HashSet<>(copies);
        for (Judgement link : Iterables.concat(Lists.transform(copies, supplements::chain))) {
            if (!met.contains(link.child())) {
                List<String> same = copiesOf.apply(link.child());
                met.addAll(same);
                followUps.add(new FollowUp(link, history.releases().havingOnly(copies, same)));
            }
        }
        return followUps;
    }
}
