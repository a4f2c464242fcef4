package fixtrace.labels;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import fixtrace.advisory.BackMerges;
import fixtrace.advisory.NamedFixes;
import fixtrace.history.Backports;
import fixtrace.history.History;
import fixtrace.model.Revision;
import fixtrace.text.Message;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;

/** The commits of a repository that nothing ties to an advisory, from which those labelled false are drawn. */
final class OtherCommits {
    /** They come from this many around a fix, as in the dataset advisories. */
    private static final int WINDOW = 400;

    /** A larger merge whose message names an advisory, such as that of a release, speaks of only a few of its commits. */
    private static final int MOST_SPOKEN_OF = 50;

    private final History history;

    /** In the order of time. */
    private final List<Revision> candidates = new ArrayList<>();

    /** How many commits are never drawn, the fixes among them. */
    int barred;

    /** @param name the last part of the repository's URL */
    OtherCommits(History history, Suspects suspects, String name, BackMerges backMerges) {
        this.history = history;
        Set<Revision> doubtful = new HashSet<>();
        Set<String> mayHaveCopies = new HashSet<>();
        for (Revision commit : history.revisions()) {
            Message message = Message.of(commit.message());
            boolean linked = suspects.isLinked(commit.id()) || suspects.endsALinkedRequest(name, message);
            if (linked || suspects.namesAnAdvisory(message)) {
                List<Revision> meant =
                        commit.isMerge() ? under(commit, linked && backMerges.include(commit)) : List.of(commit);
                if (linked || meant.size() <= MOST_SPOKEN_OF) {
                    doubtful.addAll(meant);
                }
                if (linked && meant.size() <= NamedFixes.MOST_UNDER_A_MERGE) {
                    mayHaveCopies.addAll(Lists.transform(meant, Revision::id));
                }
            }
        }
        Set<String> gists = new HashSet<>();
        doubtful.forEach(commit -> Message.of(commit.message()).gist().ifPresent(gists::add));
        Backports backports =
                history.backportsAround(Maps.toMap(mayHaveCopies, id -> Backports.fileNames(history.commit(id))));
        mayHaveCopies.forEach(id -> doubtful.addAll(backports.of(history.revision(id))));
        for (Revision commit : Iterables.filter(history.revisions(), commit -> !commit.isMerge())) {
            boolean saysTheSame = Message.of(commit.message()).gist().stream().anyMatch(gists::contains);
            if (doubtful.contains(commit) || suspects.isCalledAffected(commit.id()) || saysTheSame) {
                barred++;
            } else {
                candidates.add(commit);
            }
        }
        candidates.sort(Comparator.comparing(Revision::time).thenComparing(Revision::id));
    }

    /** What a merge brings in. The fix of a back-merge lies on the other side, so that has both. */
    private List<Revision> under(Revision merge, boolean bothSides) {
        List<Revision> parents = history.parents(merge);
        List<Revision> under = new ArrayList<>();
        for (Revision side : Iterables.skip(parents, 1)) {
            under.addAll(history.between(parents.get(0), side));
            if (bothSides) {
                under.addAll(history.between(side, parents.get(0)));
            }
        }
        under.removeIf(Revision::isMerge);
        return under;
    }

    /** For each fix, so many of those around it in time. */
    Set<Revision> around(Collection<Revision> fixes, int perFix, long seed, Predicate<Revision> isTaken) {
        Set<Revision> others = new LinkedHashSet<>();
        Random random = new Random(seed);
        for (Revision fix : fixes) {
            int found = Collections.binarySearch(Lists.transform(candidates, Revision::time), fix.time());
            int at = found >= 0 ? found : -found - 1;
            // Near an end of the history, both sides are cut, so that the fix stays in the middle.
            int reach = Math.max(perFix, Math.min(WINDOW / 2, Math.min(at, candidates.size() - at)));
            List<Revision> around = new ArrayList<>(
                    candidates.subList(Math.max(0, at - reach), (int) Math.min(candidates.size(), (long) at + reach)));
            around.removeIf(isTaken.or(others::contains));
            Collections.shuffle(around, random);
            Iterables.limit(around, perFix).forEach(others::add);
        }
        return others;
    }
}
