package fixtrace.supbc;

import com.google.common.collect.Lists;
import fixtrace.history.History;
import fixtrace.model.PullRequest;
import fixtrace.model.Revision;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Algorithm 1 of the paper: pairs to learn from, labelled by pull requests alone. */
public final class TrainingSet {
    /** The largest N in the paper. */
    public static final int MAX_COMMITS = 4;

    private static final Pattern MERGE =
            Pattern.compile("Merge (?:pull request |[\\w.-]++/[\\w.-]++)?#(\\d{1,9})\\b(?: from [^/\\s]++/)?");

    private TrainingSet() {}

    /** A labelled pair. {@code size} is the number of commits in the request that it comes from. */
    public record Mined(String fix, String child, boolean relevant, int size) {}

    /**
     * Recovers pull requests from their merge commits, newest first. A request's commits are those that the merge's second
     * parent reaches and its first does not. Squashed and rebased requests leave no such trace.
     */
    public static List<PullRequest> pullRequests(History history) {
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

    /** The bug-fixing requests of 2 to {@code n} commits (line 5). */
    public static List<PullRequest> smallFixes(List<PullRequest> requests, int n) {
        Predicate<PullRequest> isSmall =
                request -> request.commits().size() > 1 && request.commits().size() <= n;
        return requests.stream().filter(isSmall).filter(Keywords::isBugFix).toList();
    }

    /** Neighbours within a request are relevant. Its first commit and what came just before it are not. */
    public static List<Mined> create(History history, List<PullRequest> requests, int n) {
        Set<Mined> pairs = new LinkedHashSet<>();
        for (PullRequest request : smallFixes(requests, n)) {
            List<Revision> commits = request.commits();
            int size = commits.size();
            if (commits.stream().noneMatch(Revision::isMerge)) {
                for (int i = 0; i < size - 1; i++) {
                    pairs.add(new Mined(commits.get(i).id(), commits.get(i + 1).id(), true, size));
                }
                for (Revision ancestor : ancestors(history, commits.get(0), size - 1)) {
                    pairs.add(new Mined(ancestor.id(), commits.get(0).id(), false, size));
                }
            }
        }
        return List.copyOf(pairs);
    }

    /** GetAncestors: the first parent that is no merge, or else the ancestors of each parent; at most {@code limit}. */
    static List<Revision> ancestors(History history, Revision commit, int limit) {
        Set<Revision> found = new LinkedHashSet<>();
        Set<String> visited = new HashSet<>();
        Deque<Revision> pending = new ArrayDeque<>(List.of(commit));
        while (!pending.isEmpty() && found.size() < limit) {
            Revision next = pending.pop();
            if (visited.add(next.id())) {
                List<Revision> parents = history.parents(next);
                Optional<Revision> plain =
                        parents.stream().filter(parent -> !parent.isMerge()).findFirst();
                plain.ifPresentOrElse(found::add, () -> Lists.reverse(parents).forEach(pending::push));
            }
        }
        return List.copyOf(found);
    }
}
