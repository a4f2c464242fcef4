package fixtrace.scan;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.hermes.Reasons;
import fixtrace.history.Backports;
import fixtrace.history.Containment;
import fixtrace.history.History;
import fixtrace.link.decision.IssueLinks;
import fixtrace.model.Commit;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import fixtrace.supbc.decision.DecisionRule;
import fixtrace.supbc.decision.FittedFinder;
import fixtrace.text.Diffs;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Makes findings of a scan's best changes: why each scores high, its issue, and what came after it. */
record FindingExplainer(
        Scanner scanner, GitRepository repository, History everything, Backports backports, Containment releases) {
    private static final int DIFF_LINES = 400;

    List<Finding> explain(List<Copies> changes) {
        Workers workers = scanner.workers();
        List<Commit> commits = workers.map(
                "reading findings",
                changes,
                change -> repository.commitWithId(change.best().commit()));
        List<Revision> copies = changes.stream()
                .flatMap(change -> change.all().stream())
                .distinct()
                .toList();
        FittedFinder finder = scanner.finder().get();
        DecisionRule rule = finder.ruleFor(repository, everything);

        Supplements supplements =
                Supplements.following(copies, rule::ofFinding, rule::ofFinding, everything, finder.account(), workers);
        Optional<IssueLinks> links =
                scanner.issues().map(issues -> issues.link(commits, Optional.of(everything), workers));
        return workers.map(
                "explaining", IntStream.range(0, commits.size()).boxed().toList(), i -> {
                    var link = links.map(all -> all.found().get(i))
                            .filter(found -> found.issue().isPresent());
                    return finding(changes.get(i), commits.get(i), link, supplements);
                });
    }

    private Finding finding(Copies change, Commit commit, Optional<IssueLinks.Found> link, Supplements supplements) {
        List<String> copies = change.ids();
        Set<String> revertedBy = new LinkedHashSet<>();
        copies.forEach(copy -> revertedBy.addAll(supplements.reverting(copy)));
        Reasons reasons = scanner.detector().get().reasons(commit);
        return new Finding(
                change.best(),
                commit.message(),
                reasons,
                link.flatMap(IssueLinks.Found::issue).orElse(""),
                link.map(IssueLinks.Found::title).orElse(""),
                link.map(IssueLinks.Found::how).orElse(""),
                followUps(copies, supplements),
                List.copyOf(revertedBy),
                copies.subList(1, copies.size()),
                Diffs.excerpt(commit, DIFF_LINES, reasons.lines()));
    }

    /** The follow-ups of all copies of a change. A follow-up's own backports count as it. */
    private List<FollowUp> followUps(List<String> copies, Supplements supplements) {
        List<FollowUp> followUps = new ArrayList<>();
        Set<String> met = new HashSet<>(copies);
        for (Judgement link : Iterables.concat(Lists.transform(copies, supplements::chain))) {
            if (!met.contains(link.child())) {
                List<String> same = Lists.newArrayList(link.child());
                backports.of(everything.find(link.child()).orElseThrow()).forEach(backport -> same.add(backport.id()));
                met.addAll(same);
                followUps.add(new FollowUp(link, releases.havingOnly(copies, same)));
            }
        }
        return followUps;
    }
}
