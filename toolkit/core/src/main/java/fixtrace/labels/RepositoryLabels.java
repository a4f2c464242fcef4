package fixtrace.labels;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimap;
import com.google.common.collect.SetMultimap;
import fixtrace.io.Text;
import fixtrace.model.History;
import fixtrace.model.Revision;
import fixtrace.scan.history.Backports;
import fixtrace.scan.history.SameFiles;
import fixtrace.scan.history.Trails;
import fixtrace.source.git.GitRepository;
import fixtrace.text.ChangeKind;
import fixtrace.text.Messages;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Labels one repository's commits: the fixes that advisories name, and others drawn from around them. */
final class RepositoryLabels {
    /** The other commits come from this many around a fix, as in the dataset advisories. */
    private static final int WINDOW = 400;
    /** A larger merge, such as that of a release, does not say which of its commits is the fix. */
    private static final int MOST_UNDER_A_MERGE = 10;

    /** In a message, an advisory's id lies between two of these, or at an end. */
    private static final Pattern EDGE = Pattern.compile("[^a-z0-9]|$");

    private static final int LONGEST_ID = 60;

    private static final Pattern RELEASE = Pattern.compile(
            "(?i)\\b(?:release|bump|prepare)\\w*+\\b.*\\d\\.\\d|^(?:version )?v?\\d++\\.\\d[\\w.-]*+$|^update\\b.*change.?log");

    private final GitRepository repository;
    private final Consumer<String> leftOut;
    private final History history;
    private final SetMultimap<Revision, String> fixes = LinkedHashMultimap.create();
    /** What may be a fix without being labelled as one. */
    private final Set<Revision> doubtful = new HashSet<>();

    /** @param named the advisories, by the id that each names */
    RepositoryLabels(GitRepository repository, Multimap<String, Advisory> named, Consumer<String> leftOut) {
        this.repository = repository;
        this.leftOut = leftOut;
        Map<String, Optional<String>> found =
                Maps.toMap(named.keySet(), id -> id.matches("\\p{XDigit}+") ? repository.find(id) : Optional.empty());
        this.history = repository.history(
                GitRepository.ALL,
                found.values().stream().flatMap(Optional::stream).toList());
        named.forEach((id, advisory) -> {
            String name = advisory.names().get(0);
            requireNonNull(found.get(id))
                    .flatMap(history::find)
                    .ifPresentOrElse(
                            commit -> add(commit, name),
                            () -> leftOut.accept(name + ": " + repository.name() + " has no commit " + id));
        });
    }

    private void add(Revision commit, String advisory) {
        List<Revision> parents = history.parents(commit);
        List<Revision> under = new ArrayList<>(commit.isMerge() ? List.of() : List.of(commit));
        parents.stream().skip(1).forEach(side -> under.addAll(history.between(parents.get(0), side)));
        under.removeIf(Revision::isMerge);
        doubtful.addAll(under);
        if (under.isEmpty() || under.size() > MOST_UNDER_A_MERGE) {
            leftOut.accept(advisory + ": the merge " + commit.id() + " brings " + under.size()
                    + " commits, so its fix is not known");
        } else {
            under.forEach(fix -> fixes.put(fix, advisory));
        }
    }

    /** The advisories of each fix. */
    Map<Revision, Collection<String>> fixes() {
        return fixes.asMap();
    }

    /** A remark on each fix that only releases or documents one. Some records name the commit of the release. */
    List<String> doubts() {
        List<String> doubts = new ArrayList<>();
        for (Revision fix : fixes.keySet()) {
            if (RELEASE.matcher(fix.subject()).find()
                    || ChangeKind.of(repository.commitWithId(fix.id())) == ChangeKind.DOCS_OR_TESTS) {
                doubts.add(Text.format(
                        "%s %.10s may be a release, documentation or a test. If it is no fix, remove its row: %s",
                        repository.name(), fix.id(), fix.subject()));
            }
        }
        return doubts;
    }

    /** For each fix, so many of the commits around it in time that are neither a copy of a fix nor name one of the advisories. */
    Set<Revision> others(int perFix, long seed, Set<String> advisoryNames) {
        List<Revision> candidates = new ArrayList<>(history.revisions());
        candidates.removeIf(Revision::isMerge);
        int all = candidates.size() - fixes.keySet().size();
        candidates.removeIf(mayBeAFix(advisoryNames));
        if (candidates.size() < all) {
            leftOut.accept(repository.name() + ": " + (all - candidates.size())
                    + " commits are not drawn, since they copy a fix, lie under a named merge or name an advisory");
        }
        candidates.sort(Comparator.comparing(Revision::time).thenComparing(Revision::id));

        Set<Revision> others = new LinkedHashSet<>();
        Random random = new Random(seed);
        for (Revision fix : fixes.keySet()) {
            int found = Collections.binarySearch(Lists.transform(candidates, Revision::time), fix.time());
            int at = found >= 0 ? found : -found - 1;
            // Near an end of the history, both sides are cut, so that the fix stays in the middle.
            int reach = Math.max(perFix, Math.min(WINDOW / 2, Math.min(at, candidates.size() - at)));
            List<Revision> around = new ArrayList<>(
                    candidates.subList(Math.max(0, at - reach), Math.min(candidates.size(), at + reach)));
            around.removeAll(others);
            Collections.shuffle(around, random);
            Iterables.limit(around, perFix).forEach(others::add);
        }
        if (others.size() < perFix * fixes.keySet().size()) {
            leftOut.accept(repository.name() + ": only " + others.size() + " other commits lie around its "
                    + fixes.keySet().size() + " fixes");
        }
        return others;
    }

    private Predicate<Revision> mayBeAFix(Set<String> advisoryNames) {
        Map<String, Integer> fileNames = new HashMap<>();
        fixes.keySet()
                .forEach(fix -> fileNames.put(
                        fix.id(), SameFiles.hash(repository.touched(fix.id()).files().keySet().stream())));
        SameFiles sameFiles = new SameFiles(repository, history, fileNames);
        Backports backports = new Backports(repository, history, new Trails(history, repository), sameFiles);
        Set<String> gists = new HashSet<>();
        for (Revision fix : fixes.keySet()) {
            doubtful.addAll(backports.of(fix));
            Messages.gist(fix.message()).ifPresent(gists::add);
        }
        return commit -> doubtful.contains(commit)
                || Messages.gist(commit.message()).filter(gists::contains).isPresent()
                || namesAny(commit.message().toLowerCase(Locale.ROOT), advisoryNames);
    }

    /** Ids have many forms, and a whole database has too many to search for each. So every short run of words is looked up. */
    private static boolean namesAny(String message, Set<String> ids) {
        int[] edges =
                EDGE.matcher(message).results().mapToInt(MatchResult::start).toArray();
        for (int first = 0; first < edges.length; first++) {
            int start = first == 0 ? 0 : edges[first - 1] + 1;
            for (int last = first; last < edges.length && edges[last] - start <= LONGEST_ID; last++) {
                if (edges[last] > start && ids.contains(message.substring(start, edges[last]))) {
                    return true;
                }
            }
        }
        return false;
    }
}
