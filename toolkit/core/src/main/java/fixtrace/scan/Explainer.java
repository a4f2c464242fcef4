package fixtrace.scan;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.History;
import fixtrace.model.Hunk;
import fixtrace.model.Revision;
import fixtrace.scan.history.Trails;
import fixtrace.scan.issues.IssueLinks;
import fixtrace.source.git.GitRepository;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Makes findings of a scan's best changes: why each scores high, its issue, and what came after it. */
record Explainer(Scanner scanner, GitRepository repository, History everything, Trails trails) {
    private static final int DIFF_LINES = 400;
    private static final int DIFF_WIDTH = 240;

    List<Finding> explain(List<Scanner.Change> changes) {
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

    private Finding finding(
            Scanner.Change change, Commit commit, Optional<IssueLinks.Found> link, Supplements supplements) {
        List<String> copies = change.copies().stream().map(Revision::id).toList();
        Set<String> revertedBy = new LinkedHashSet<>();
        List<Judgement> longestChain = List.of();
        for (String copy : copies) {
            revertedBy.addAll(trails.reverting(copy));
            revertedBy.addAll(supplements.reverting(copy));
            List<Judgement> chain = supplements.chain(copy);
            longestChain = chain.size() > longestChain.size() ? chain : longestChain;
        }
        return new Finding(
                change.best(),
                commit.message(),
                scanner.detector().reasons(commit),
                link.flatMap(IssueLinks.Found::issue).orElse(""),
                link.map(IssueLinks.Found::title).orElse(""),
                link.map(IssueLinks.Found::how).orElse(""),
                longestChain,
                List.copyOf(revertedBy),
                copies.subList(1, copies.size()),
                diff(commit));
    }

    private static List<String> diff(Commit commit) {
        List<String> lines = new ArrayList<>();
        for (FileChange file : commit.files()) {
            lines.add("# " + file.path());
            for (Hunk hunk : file.hunks()) {
                lines.add("@@ -" + hunk.oldStart() + " +" + hunk.newStart());
                hunk.removed().forEach(line -> lines.add("-" + line));
                hunk.added().forEach(line -> lines.add("+" + line));
            }
        }
        List<String> shown = new ArrayList<>();
        Iterables.limit(lines, DIFF_LINES).forEach(line -> shown.add(Ascii.truncate(line, DIFF_WIDTH, "...")));
        if (lines.size() > DIFF_LINES) {
            shown.add("@@ the rest is left out; see git show " + commit.id());
        }
        return shown;
    }
}
