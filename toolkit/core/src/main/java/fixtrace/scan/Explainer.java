package fixtrace.scan;

import fixtrace.hermes.Reasons;
import fixtrace.model.Commit;
import fixtrace.model.History;
import fixtrace.model.Revision;
import fixtrace.scan.history.Trails;
import fixtrace.scan.issues.IssueLinks;
import fixtrace.source.git.GitRepository;
import fixtrace.text.Diffs;
import fixtrace.work.Workers;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Makes findings of a scan's best changes: why each scores high, its issue, and what came after it. */
record Explainer(Scanner scanner, GitRepository repository, History everything, Trails trails) {
    private static final int DIFF_LINES = 400;

    List<Finding> explain(List<Change> changes) {
        Workers workers = scanner.workers();
        List<Commit> commits = workers.map(
                "reading findings",
                changes,
                change -> repository.commitWithId(change.best().commit()));
        List<Revision> copies = changes.stream()
                .flatMap(change -> change.copies().stream())
                .distinct()
                .toList();
        Supplements supplements =
                Supplements.following(copies, repository, everything, FittedFinder.saved(Optional.empty()), workers);
        Optional<IssueLinks> links =
                scanner.issues().map(finder -> finder.link(commits, Optional.of(everything), workers));
        return workers.map(
                "explaining", IntStream.range(0, commits.size()).boxed().toList(), i -> {
                    var link = links.map(all -> all.found().get(i))
                            .filter(found -> found.issue().isPresent());
                    return finding(changes.get(i), commits.get(i), link, supplements);
                });
    }

    private Finding finding(Change change, Commit commit, Optional<IssueLinks.Found> link, Supplements supplements) {
        List<String> copies = change.copies().stream().map(Revision::id).toList();
        Set<String> revertedBy = new LinkedHashSet<>();
        List<Judgement> longestChain = List.of();
        for (String copy : copies) {
            revertedBy.addAll(trails.reverting(copy));
            revertedBy.addAll(supplements.reverting(copy));
            List<Judgement> chain = supplements.chain(copy);
            longestChain = chain.size() > longestChain.size() ? chain : longestChain;
        }
        Reasons reasons = scanner.detector().reasons(commit);
        return new Finding(
                change.best(),
                commit.message(),
                reasons,
                link.flatMap(IssueLinks.Found::issue).orElse(""),
                link.map(IssueLinks.Found::title).orElse(""),
                link.map(IssueLinks.Found::how).orElse(""),
                longestChain,
                List.copyOf(revertedBy),
                copies.subList(1, copies.size()),
                Diffs.excerpt(commit, DIFF_LINES, reasons.lines()));
    }
}
