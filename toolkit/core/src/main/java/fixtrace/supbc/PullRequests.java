package fixtrace.supbc;

import fixtrace.history.History;
import fixtrace.model.PullRequest;
import fixtrace.model.Revision;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recovers pull requests from their merge commits. Squashed and rebased requests leave no such trace. */
public final class PullRequests {
    private static final Pattern MERGE =
            Pattern.compile("Merge (?:pull request |[\\w.-]++/[\\w.-]++)?#(\\d{1,9})\\b(?: from [^/\\s]++/)?");

    private PullRequests() {}

    /** Newest first. A request's commits are those that the merge's second parent reaches and its first does not. */
    public static List<PullRequest> in(History history) {
        List<PullRequest> requests = new ArrayList<>();
        for (Revision revision : history.revisions()) {
            Matcher merge = MERGE.matcher(revision.message());
            List<Revision> parents = history.parents(revision);
            if (parents.size() == 2 && merge.lookingAt()) {
                List<Revision> commits = history.between(parents.get(0), parents.get(1));
                String description = revision.message().substring(merge.end());
                requests.add(new PullRequest(Integer.parseInt(merge.group(1)), description, commits));
            }
        }
        return requests;
    }
}
