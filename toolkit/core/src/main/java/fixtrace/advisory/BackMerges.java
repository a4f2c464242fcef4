package fixtrace.advisory;

import com.google.common.collect.Maps;
import fixtrace.advisory.Advisory.Mention;
import fixtrace.history.History;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The merges that bring a branch up to date. What they bring in is other people's work, and the branch's own is on the first side. */
public final class BackMerges {
    /** As in "Merge remote-tracking branch 'origin/main' into fix", or "Merge main". */
    private static final Pattern SUBJECT = Pattern.compile(
            "(?i)merged? (?:(?:remote[ -](?:tracking )?)?branch |in |with |from |latest )?'?(?:origin/|upstream/)?(?<from>[^' ]++)'?"
                    + "(?: of \\S++)?(?: into '?(?<into>[^' ]++)'?)?");

    private static final Pattern MAINTENANCE = Pattern.compile("(?i)^v?\\d++\\.|release|stable|maint");

    private final History history;
    private final Map<String, String> branches;
    private final List<Mention> mentions;
    private final Set<Revision> mainLine = new HashSet<>();
    private final Set<String> mainBranches = new HashSet<>(List.of("main", "master", "trunk", "develop"));

    public BackMerges(GitRepository repository, History history, List<Mention> mentions) {
        this.history = history;
        this.branches = repository.branches();
        this.mentions = mentions;
        repository.find("HEAD").flatMap(history::find).ifPresent(head -> {
            mainLine.addAll(history.firstParents(head));
            mainBranches.addAll(Maps.filterValues(branches, head.id()::equals).keySet());
        });
    }

    public boolean include(Revision merge) {
        boolean bringsTheMainLine = history.parents(merge).stream().skip(1).anyMatch(mainLine::contains);
        // The merge that ends a pull request is not among that request's commits.
        boolean isInAPullRequest = mentions.stream()
                .anyMatch(mention -> mention.inPullRequest() && mention.commit().hasId(merge.id()));
        return bringsTheMainLine || isInAPullRequest || saysSo(merge);
    }

    /** Once the main line has been fast-forwarded to the branch, the graph no longer shows which side was which. */
    private boolean saysSo(Revision merge) {
        Matcher said = SUBJECT.matcher(merge.subject());
        if (!said.matches()) {
            return false;
        }
        String from = said.group("from");
        String into = said.group("into");
        boolean fromALastingBranch = branches.containsKey(from)
                || from.equals(into)
                || MAINTENANCE.matcher(from).find();
        return mainBranches.contains(from) || (fromALastingBranch && into != null && !mainBranches.contains(into));
    }
}
