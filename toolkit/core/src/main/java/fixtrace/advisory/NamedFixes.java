package fixtrace.advisory;

import com.google.common.collect.Iterables;
import fixtrace.advisory.Advisory.Mention;
import fixtrace.advisory.Advisory.Role;
import fixtrace.history.History;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import fixtrace.text.ChangeKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Checks what records call a fix against one repository. Where Git contradicts them, or leaves the fix open, there is none. */
public record NamedFixes(
        GitRepository repository,
        History history,
        Map<String, String> tags,
        BackMerges backMerges,
        Consumer<String> leftOut) {
    /** A larger merge, such as that of a release, does not say which of its commits is the fix. */
    public static final int MOST_UNDER_A_MERGE = 10;

    /** Of two linked commits on one line, one that is this much older mostly shows where the flaw came in. */
    private static final int MOST_DAYS_APART = 365;

    public record Fix(Revision commit, String why) {}

    /**
     * The fixes that one record links, each once.
     *
     * @param doubts is told why a link gives no fix, unless it leads to a repository of another name
     */
    public static Set<Revision> of(
            Advisory advisory, GitRepository repository, History history, Consumer<String> doubts) {
        Set<Revision> fixes = new LinkedHashSet<>();
        List<Mention> mentions = advisory.fixMentions();
        if (mentions.isEmpty()) {
            return fixes;
        }
        List<String> reasons = new ArrayList<>();
        BackMerges backMerges = new BackMerges(repository, history, mentions);
        NamedFixes named = new NamedFixes(repository, history, repository.tags(), backMerges, reasons::add);
        for (Mention mention : mentions) {
            reasons.clear();
            List<Fix> meant = named.meantBy(mention);
            meant.forEach(fix -> fixes.add(fix.commit()));
            boolean isOfThisRepository = named.find(mention.commit()).isPresent()
                    || Advisory.nameOf(mention.commit().repository()).equals(Advisory.nameOf(repository.name()));
            if (meant.isEmpty() && isOfThisRepository) {
                reasons.forEach(doubts);
            }
        }
        return fixes;
    }

    /** The fixes that a record means by naming a commit: none, that commit, or some under it if it is a merge. */
    public List<Fix> meantBy(Mention mention) {
        Revision commit = find(mention.commit()).orElse(null);
        if (commit == null) {
            return none(mention, "is not in the repository");
        }
        if (mention.role() == Role.RANGE_END && tags.containsValue(commit.id())) {
            return none(mention, Role.VERSION_TAG.words);
        }
        if (isInAnAffectedVersion(commit, mention.advisory())) {
            return none(mention, "is in the first affected version: " + commit.subject());
        }
        if (isLongBeforeTheFix(commit, mention.advisory())) {
            return none(mention, "is over a year older than another linked commit: " + commit.subject());
        }
        if (commit.isMerge()) {
            return under(commit, mention);
        }
        if (commit.parents().isEmpty()) {
            return none(mention, "is the first commit of the repository, or of a shallow clone");
        }
        if (!changesCode(commit)) {
            return none(mention, "only releases, or changes documents, tests or versions: " + commit.subject());
        }
        return List.of(new Fix(commit, mention.role().words));
    }

    private Optional<Revision> find(CommitLink link) {
        return fullId(repository, link).flatMap(history::find);
    }

    /** The full ids of the named commits that a repository has, be they on no branch. */
    public static List<String> idsIn(GitRepository repository, List<Mention> mentions) {
        return mentions.stream()
                .flatMap(mention -> fullId(repository, mention.commit()).stream())
                .toList();
    }

    private static Optional<String> fullId(GitRepository repository, CommitLink link) {
        return link.id().matches("\\p{XDigit}{7,40}") ? repository.find(link.id()) : Optional.empty();
    }

    private boolean isInAnAffectedVersion(Revision commit, Advisory advisory) {
        for (String version : advisory.firstAffectedVersions) {
            String release = tags.getOrDefault("v" + version, tags.get(version));
            if (release != null && history.leadsTo(commit, history.revision(release))) {
                return true;
            }
        }
        return false;
    }

    private boolean isLongBeforeTheFix(Revision commit, Advisory advisory) {
        for (Mention other : advisory.mentions) {
            Revision later = find(other.commit()).orElse(commit);
            if (other.role().meansAFix && commit.daysUntil(later) > MOST_DAYS_APART && history.leadsTo(commit, later)) {
                return true;
            }
        }
        return false;
    }

    /** Beside a fix, a branch has typos, renames and helpers. So a commit counts if it alone changes code, or if it names the advisory. */
    private List<Fix> under(Revision merge, Mention mention) {
        if (backMerges.include(merge)) {
            return none(mention, "merges other work into a branch, so its fix is not known");
        }
        List<Revision> parents = history.parents(merge);
        List<Revision> brought = new ArrayList<>();
        for (Revision side : Iterables.skip(parents, 1)) {
            List<Revision> own = history.between(parents.get(0), side);
            // What the branch itself merged in is other people's work.
            own.retainAll(new HashSet<>(history.firstParents(side)));
            own.stream().filter(commit -> !commit.isMerge()).forEach(brought::add);
        }
        if (brought.isEmpty() || brought.size() > MOST_UNDER_A_MERGE) {
            return none(mention, "is a merge of " + brought.size() + " commits, so its fix is not known");
        }
        List<Revision> code = brought.stream().filter(this::changesCode).toList();
        boolean anUpgradeMayBeTheFix = brought.stream()
                .anyMatch(commit -> mention.advisory().isNamedIn(commit.message())
                        && ChangeKind.of(repository.commitWithId(commit.id())) == ChangeKind.DEPENDENCY);
        String merged = "under %.10s, a merge that %s".formatted(merge.id(), mention.role().words);
        List<Fix> fixes = new ArrayList<>();
        for (Revision commit : brought) {
            if (!code.contains(commit)) {
                none(mention, "brings %.10s, which changes no code: %s".formatted(commit.id(), commit.subject()));
            } else if (code.size() == 1 && !anUpgradeMayBeTheFix) {
                fixes.add(new Fix(commit, "is the only change of code " + merged));
            } else if (mention.advisory().isNamedIn(commit.message())) {
                fixes.add(new Fix(commit, "names the advisory " + merged));
            } else {
                String among = "brings %.10s among other changes, so it may not be the fix: ".formatted(commit.id());
                none(mention, among + commit.subject());
            }
        }
        return fixes;
    }

    private boolean changesCode(Revision commit) {
        return CodeChange.in(repository.commitWithId(commit.id()), repository);
    }

    private List<Fix> none(Mention mention, String reason) {
        leftOut.accept(mention.inWords(reason));
        return List.of();
    }
}
