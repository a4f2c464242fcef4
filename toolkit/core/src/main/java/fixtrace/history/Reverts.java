package fixtrace.history;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterators;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.model.Hunk;
import fixtrace.model.Revision;
import fixtrace.text.Message;
import fixtrace.work.Memo;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which commits undo a change, and which apply it again. Messages lead to them, and their lines decide. */
final class Reverts {
    /** A commit that applies a change again, and does not say so, is looked for among so many after the revert. */
    private static final int SOON_AFTER = 3;

    private final History history;
    private final MessageIndex messages;
    private final Memo once = new Memo();

    /** By each commit that a reverted merge brought in, the reverts of that merge. */
    private final ListMultimap<String, Revision> ofMergeAbove = ArrayListMultimap.create();

    Reverts(History history) {
        this.history = history;
        this.messages = history.messages();
        for (Map.Entry<String, Revision> said : messages.reverters.entries()) {
            history.find(said.getKey()).filter(Revision::isMerge).ifPresent(merge -> addMerge(merge, said.getValue()));
        }
    }

    /** A larger merge that is reverted is mostly one made by mistake, whose commits live on in their own branch. */
    private void addMerge(Revision merge, Revision revert) {
        List<Revision> parents = new ArrayList<>(history.parents(merge));
        if (parents.size() > 1 && undoes(revert, merge)) {
            // Git's message names the parent that the revert goes back to.
            Revision kept = parents.stream()
                    .filter(parent -> revert.message().contains(parent.id()))
                    .findFirst()
                    .orElse(parents.get(0));
            for (Revision side : parents) {
                List<Revision> brought = history.between(kept, side);
                if (brought.size() <= Merges.MOST_COMMITS) {
                    brought.forEach(commit -> ofMergeAbove.put(commit.id(), revert));
                }
            }
        }
    }

    /** The commits that undo one, or a merge that brought it in; the oldest first. */
    List<Revision> of(Revision commit) {
        List<Revision> said = messages.reverters.get(commit.id());
        if (said.isEmpty() && !ofMergeAbove.containsKey(commit.id())) {
            return List.of();
        }
        return once.get(List.of("reverts", commit.id()), () -> {
            Set<Revision> reverts = new HashSet<>(ofMergeAbove.get(commit.id()));
            said.stream().filter(revert -> undoes(revert, commit)).forEach(reverts::add);
            return reverts.stream()
                    .sorted(Comparator.comparing(history::position, Comparator.reverseOrder()))
                    .toList();
        });
    }

    /**
     * Git's own subject is believed, since the lines may have changed in between. Any other message may tell of a partial revert, or
     * quote one.
     */
    private boolean undoes(Revision revert, Revision commit) {
        String subject = Message.of(commit.message()).bareSubject();
        boolean quotesIt = Message.of(revert.message())
                .revertedSubject()
                .filter(quoted -> Message.of(quoted).bareSubject().equals(subject))
                .isPresent();
        if (quotesIt) {
            return true;
        }
        Set<String> lines = lines(history.commit(commit.id()), false);
        return lines.isEmpty() || hasMost(lines(history.commit(revert.id()), true), lines);
    }

    /**
     * For each copy of a change, and each commit that applies one again, the branches or tags in which it is in effect. A revert that
     * was picked to another branch still names the original, so the reverts of all copies count against each copy that they come from.
     */
    Map<String, BitSet> inEffect(Collection<Revision> copies, Collection<Revision> moreReverts, Containment places) {
        List<Revision> commits = new ArrayList<>(copies);
        Set<Revision> reverts = new LinkedHashSet<>(moreReverts);
        for (int i = 0; i < commits.size(); i++) {
            Revision commit = commits.get(i);
            reverts.addAll(of(commit));
            for (Revision revert : reverts) {
                if (comesFrom(revert, commit)) {
                    appliedAgain(commit, revert).stream()
                            .filter(again -> !commits.contains(again))
                            .forEach(commits::add);
                }
            }
        }
        Map<String, BitSet> inEffect = new LinkedHashMap<>();
        for (Revision commit : commits) {
            BitSet having = places.having(List.of(commit.id()));
            for (Revision revert : reverts) {
                if (comesFrom(revert, commit)) {
                    having.andNot(places.having(List.of(revert.id())));
                }
            }
            inEffect.put(commit.id(), having);
        }
        return inEffect;
    }

    private boolean comesFrom(Revision later, Revision earlier) {
        return !later.equals(earlier) && history.leadsTo(earlier, later);
    }

    /** The reverts of the revert, and the later commits that have most of the change's lines. */
    private List<Revision> appliedAgain(Revision commit, Revision revert) {
        return once.get(List.of("again", commit.id(), revert.id()), () -> {
            Set<Revision> again = new LinkedHashSet<>(of(revert));
            messages.sameSubject(revert).stream()
                    .filter(copy -> Message.of(copy.message())
                            .reverted()
                            .equals(Message.of(revert.message()).reverted()))
                    .forEach(copy -> again.addAll(of(copy)));

            Set<Revision> candidates = new LinkedHashSet<>(messages.picks(commit));
            candidates.addAll(messages.sameSubject(commit));
            candidates.addAll(messages.reverters.get(commit.id())); // a message may quote the revert
            candidates.addAll(messages.reappliers(commit));
            for (Revision named : List.of(commit, revert)) {
                messages.declarers(named.id()).forEach(said -> candidates.add(said.commit()));
            }
            Iterators.addAll(candidates, Iterators.limit(history.descendants(revert), SOON_AFTER));
            Commit change = history.commit(commit.id());
            Set<String> lines = lines(change, false);
            Set<String> paths = history.changedFiles(commit.id()).files().keySet();
            for (Revision other : candidates) {
                if (!other.isMerge()
                        && comesFrom(other, revert)
                        && history.changedFiles(other.id()).files().keySet().stream()
                                .anyMatch(paths::contains)
                        && hasMost(lines(history.commit(other.id()), false), lines)) {
                    again.add(other);
                }
            }
            return again.stream().filter(other -> comesFrom(other, revert)).toList();
        });
    }

    private static boolean hasMost(Set<String> lines, Set<String> wanted) {
        return 2 * Sets.intersection(wanted, lines).size() > wanted.size();
    }

    /** Each changed line with its sign, or with the other sign. If the commit changes source, only the lines of that. */
    private static Set<String> lines(Commit commit, boolean inverted) {
        List<FileChange> source = commit.files().stream()
                .filter(file -> FileRole.of(file.path()) == FileRole.SOURCE)
                .toList();
        Set<String> lines = new HashSet<>();
        for (FileChange file : source.isEmpty() ? commit.files() : source) {
            for (Hunk hunk : file.hunks()) {
                hunk.added().forEach(line -> lines.add((inverted ? "-" : "+") + line.strip()));
                hunk.removed().forEach(line -> lines.add((inverted ? "+" : "-") + line.strip()));
            }
        }
        lines.removeIf(line -> line.chars().noneMatch(Character::isLetterOrDigit));
        return lines;
    }
}
