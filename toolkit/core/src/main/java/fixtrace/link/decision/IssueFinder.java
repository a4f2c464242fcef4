package fixtrace.link.decision;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import fixtrace.history.History;
import fixtrace.link.Linker;
import fixtrace.link.Mentions;
import fixtrace.link.Pool;
import fixtrace.link.decision.IssueLinks.Found;
import fixtrace.link.learned.Prevalence;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.model.Link;
import fixtrace.plugin.Part;
import fixtrace.store.Stage;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds each commit's issue: the one that its message names, or else a merge above it, or else the one that a linker ranks first.
 *
 * @param oneRepository all the commits that it will be given come from one repository
 */
public record IssueFinder(Pool pool, Part<Linker> linker, boolean oneRepository) {
    /** All that its links depend on. */
    public Stage identity() {
        Hasher issues = Hashing.sha256().newHasher();
        pool.corpus()
                .issues()
                .forEach(issue -> issues.putBoolean(pool.contains(issue.key())).putUnencodedChars(issue.toString()));
        return Stage.of("issue links", 1, issues.hash(), linker, linker.get().checksum(), oneRepository);
    }

    /** Links the commits. The history, if they come from a repository, has the merges above them. */
    public IssueLinks link(List<Commit> commits, Optional<History> history, Workers workers) {
        Mentions mentions = new Mentions(pool.corpus(), oneRepository);
        ListMultimap<String, String> merges = commits.isEmpty() || history.isEmpty()
                ? ImmutableListMultimap.of()
                : history.get()
                        .mergesThatSay(message ->
                                !mentions.in(message, commits.get(0).repo()).isEmpty());
        Set<String> projects = pool.issues().map(Issue::project).collect(toSet());
        List<Optional<String>> named = workers.map(
                "reading references",
                commits,
                commit -> Stream.concat(Stream.of(commit.message()), merges.get(commit.id()).stream())
                        .flatMap(message -> mentions.in(message, commit.repo()).stream())
                        .filter(key -> projects.contains(Issue.projectOf(key)))
                        .findFirst());

        List<Commit> unnamed = IntStream.range(0, commits.size())
                .filter(i -> named.get(i).isEmpty())
                .mapToObj(commits::get)
                .toList();
        List<List<Link>> rankings = Linker.rankChecked(linker.get(), unnamed, unused -> pool, Linker.DEPTH, workers);
        Iterator<List<Link>> ranking =
                (linker.get().isCalibrated() ? Prevalence.adjusted(rankings) : rankings).iterator();
        List<Found> found = new ArrayList<>();
        for (int i = 0; i < commits.size(); i++) {
            Commit commit = commits.get(i);
            found.add(named.get(i)
                    .map(key -> found(commit, new Link(key, 1), pool.contains(key) ? "named" : IssueLinks.ABSENT))
                    .orElseGet(() -> guessed(commit, ranking.next())));
        }
        return new IssueLinks(found);
    }

    private Found guessed(Commit commit, List<Link> ranking) {
        if (ranking.isEmpty()) {
            return new Found(commit, Optional.empty(), "", "none");
        }
        boolean declined = linker.get().isCalibrated() && !Prevalence.favoursLink(ranking);
        return found(commit, ranking.get(0), declined ? "declined" : linker.name());
    }

    private Found found(Commit commit, Link link, String how) {
        String title = pool.corpus().find(link.issue()).map(Issue::title).orElse("");
        return new Found(commit, Optional.of(link), title, how);
    }
}
