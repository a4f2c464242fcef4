package fixtrace.supbc.decision;

import fixtrace.history.History;
import fixtrace.model.PullRequest;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import fixtrace.source.tracker.IssueSource.MergedRequest;
import fixtrace.supbc.TrainingSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A repository's merged pull requests, and a graph that has their commits.
 *
 * @param remark what the user should know of those that could not be used
 */
public record MergedRequests(History history, List<PullRequest> all, String remark) {
    /** Those that merge commits show. */
    public static MergedRequests inMerges(GitRepository repository, String range) {
        History history = History.of(repository, range);
        return new MergedRequests(history, TrainingSet.pullRequests(history), "");
    }

    /** The small ones that GitHub records, as far as the clone has their commits. */
    public static MergedRequests recorded(GitRepository repository, String range, List<MergedRequest> recorded) {
        List<MergedRequest> present = new ArrayList<>(recorded);
        present.removeIf(request -> request.commits().size() > TrainingSet.MAX_COMMITS);
        int small = present.size();
        Predicate<String> inClone = id -> repository.find(id).equals(Optional.of(id));
        present.removeIf(request -> !request.commits().stream().allMatch(inClone));
        List<String> ids = present.stream().flatMap(it -> it.commits().stream()).toList();
        History history = History.of(repository, range, ids);
        List<PullRequest> merged = new ArrayList<>();
        for (MergedRequest request : present) {
            if (request.commits().stream().allMatch(id -> history.find(id).isPresent())) {
                List<Revision> commits =
                        request.commits().stream().map(history::revision).toList();
                merged.add(new PullRequest(request.number(), request.description(), commits));
            }
        }
        int lacking = small - present.size();
        String remark = " (the clone lacks the commits of " + lacking
                + " requests; get them with git fetch origin '+refs/pull/*/head:refs/pull/*/head')";
        return new MergedRequests(history, merged, lacking == 0 ? "" : remark);
    }
}
