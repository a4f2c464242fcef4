package fixtrace.scan;

import com.google.common.collect.Lists;
import fixtrace.io.Text;
import fixtrace.link.decision.IssueLinks;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Skip;
import java.util.ArrayList;
import java.util.List;

/**
 * What is kept in memory of a scanned repository.
 *
 * @param state that of the repository when it was scanned
 * @param identity the same however the repository was reached
 * @param remarks what its user should know
 */
public record ScanSummary(
        String location,
        String state,
        String identity,
        String repo,
        String place,
        int commits,
        String account,
        List<String> remarks) {
    static ScanSummary of(Scan.Repository part, String state, GitRepository repository) {
        List<ScoredCommit> commits = Lists.transform(part.rows(), Scan.Row::scored);
        long unread =
                commits.stream().filter(commit -> !commit.unread().isEmpty()).count();
        long above = commits.stream().filter(commit -> commit.score() > 0).count();
        String account = Text.format(
                        "%,d commits in %s, %,d above the model's threshold", commits.size(), part.extent(), above)
                + (unread == 0
                        ? ""
                        : Text.format("; %,d have changes that were not read (see the column 'unread')", unread));
        List<String> remarks = new ArrayList<>(Skip.remedies(
                commits.stream().flatMap(commit -> commit.unread().stream()).toList()));
        remarks.addAll(part.warnings());
        repository.unfollowedReplacements().ifPresent(remarks::add);
        var absent =
                part.findings().stream().filter(finding -> finding.issueHow().equals(IssueLinks.ABSENT));
        IssueLinks.absent(absent.map(Finding::issue).toList()).ifPresent(remarks::add);
        return new ScanSummary(
                part.location(),
                state,
                repository.gitFolder() + " " + repository.find("HEAD").orElse(""),
                part.repo(),
                part.place(),
                commits.size(),
                account,
                remarks);
    }

    ScanSummary named(String other) {
        return new ScanSummary(location, state, identity, other, place, commits, account, remarks);
    }
}
