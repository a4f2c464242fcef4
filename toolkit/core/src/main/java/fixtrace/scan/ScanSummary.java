package fixtrace.scan;

import fixtrace.io.Text;
import fixtrace.link.decision.IssueLinks;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Skip;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;

/**
 * What a {@link Batch} keeps in memory of a scanned repository.
 *
 * @param place what tells it from another repository of its name
 * @param location its absolute path, or its URL without a password
 * @param identity the same however the repository was reached
 * @param account what was read, in words
 * @param remarks what its user should know, such as that a model learned from it
 */
public record ScanSummary(
        String repo,
        String place,
        String location,
        String identity,
        int commits,
        String account,
        List<String> remarks) {
    static ScanSummary of(
            GitRepository repository,
            String location,
            Scanner.Scope scope,
            List<ScoredCommit> commits,
            List<Finding> findings,
            List<String> warnings) {
        long above = commits.stream().filter(commit -> commit.score() > 0).count();
        long unread =
                commits.stream().filter(commit -> !commit.unread().isEmpty()).count();
        String all = Text.format(
                "all branches (%,d) and tags (%,d)",
                repository.branches().size(), repository.tags().size());
        String read = scope.range().equals(GitRepository.ALL) ? all : scope.range();
        if (!scope.since().equals(Instant.MIN)) {
            read += " since " + LocalDate.ofInstant(scope.since(), ZoneOffset.UTC);
        }
        String account = Text.format("%,d commits in %s, %,d above the model's threshold", commits.size(), read, above);
        if (unread > 0) {
            account += Text.format("; %,d have changes that were not read (see the column 'unread')", unread);
        }
        List<String> remarks = new ArrayList<>(Skip.remedies(
                commits.stream().flatMap(commit -> commit.unread().stream()).toList()));
        remarks.addAll(warnings);
        repository.unfollowedReplacements().ifPresent(remarks::add);
        var absent = findings.stream().filter(finding -> finding.issueHow().equals(IssueLinks.ABSENT));
        IssueLinks.absent(absent.map(Finding::issue).toList()).ifPresent(remarks::add);
        String identity = repository.gitFolder() + " " + repository.find("HEAD").orElse("");
        return new ScanSummary(
                repository.name(), repository.place(), location, identity, commits.size(), account, remarks);
    }

    ScanSummary named(String other) {
        return new ScanSummary(other, place, location, identity, commits, account, remarks);
    }
}
