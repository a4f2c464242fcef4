package fixtrace.history;

import com.google.common.base.Ascii;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.SetMultimap;
import fixtrace.history.History.Declared;
import fixtrace.model.Commit;
import fixtrace.model.Revision;
import fixtrace.text.Message;
import fixtrace.text.Message.Declaration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The commits that messages lead to: by cherry-pick trailers, reverts, declarations and equal subjects. */
final class MessageIndex {
    private static final int SHORTEST_SUBJECT = 13;
    private static final int MOST_NAMESAKES = 30;

    private final History history;
    private final ListMultimap<String, Revision> bySubject = ArrayListMultimap.create();
    private final ListMultimap<String, Revision> byReappliedSubject = ArrayListMultimap.create();

    /** By subject. */
    private final ListMultimap<String, Revision> merges = ArrayListMultimap.create();

    /** By the full id of the commit named, or by the id as written if the repository lacks it. */
    private final ListMultimap<String, Revision> pickers = ArrayListMultimap.create();

    final ListMultimap<String, Revision> reverters = ArrayListMultimap.create();

    /** By the id of the commit whose subject follows their "fixup!". */
    private final ListMultimap<String, Revision> fixUps = ArrayListMultimap.create();

    /** By the start of each id that they may name. Their declarations are read only when such a commit is asked about. */
    private final SetMultimap<String, Revision> naming = LinkedHashMultimap.create();

    private final ListMultimap<String, String> origins = ArrayListMultimap.create();

    /** The history's messages may be {@link #abridged}. */
    MessageIndex(History history) {
        this.history = history;
        for (Revision commit : Lists.reverse(history.revisions())) {
            if (commit.isMerge()) {
                merges.put(Message.of(commit.subject()).bareSubject(), commit);
                continue;
            }
            Message message = Message.of(commit.message());
            List<String> starts = message.startsOfIds();
            starts.forEach(start -> naming.put(start, commit));
            boolean revertsById = !starts.isEmpty() && readIds(commit, message);
            if (!revertsById) {
                message.revertedSubject()
                        .flatMap(subject -> latestBefore(commit, subject))
                        .ifPresent(earlier -> reverters.put(earlier.id(), commit));
            }
            message.fixedUpSubject()
                    .flatMap(subject -> latestBefore(commit, subject))
                    .ifPresent(earlier -> fixUps.put(earlier.id(), commit));
            message.reappliedSubject()
                    .ifPresent(subject ->
                            byReappliedSubject.put(Message.of(subject).bareSubject(), commit));
            bySubject.put(message.bareSubject(), commit);
        }
    }

    /** Returns whether the commit names one that it reverts. */
    private boolean readIds(Revision commit, Message message) {
        for (String origin : Lists.transform(message.pickedFrom(), history::fullId)) {
            pickers.put(origin, commit);
            origins.put(commit.id(), origin);
        }
        List<String> reverted = message.reverted();
        reverted.forEach(id -> reverters.put(history.fullId(id), commit));
        return !reverted.isEmpty();
    }

    /** The commits that say that they complete or repair one, the oldest first. */
    List<Declared> declarers(String id) {
        List<Declared> declarers = new ArrayList<>();
        for (Revision later : naming.get(Ascii.truncate(id, Message.SHORTEST_ID, ""))) {
            Message message = Message.of(later.message());
            message.declarations().stream()
                    .filter(said -> id.startsWith(said.id())
                            && history.fullId(said.id()).equals(id)
                            && !message.isRevert())
                    .findFirst()
                    .ifPresent(said -> declarers.add(new Declared(later, said.kind())));
        }
        fixUps.get(id).forEach(later -> declarers.add(new Declared(later, Declaration.Kind.FOLLOWS)));
        declarers.sort(Comparator.comparing(said -> -history.position(said.commit())));
        return declarers;
    }

    private Optional<Revision> latestBefore(Revision commit, String subject) {
        String bare = Message.of(subject).bareSubject();
        return Lists.reverse((bySubject.containsKey(bare) ? bySubject : merges).get(bare)).stream()
                .filter(earlier -> history.leadsTo(earlier, commit))
                .findFirst();
    }

    /** All of a message that a history reads: its subject, or the whole if it may name a commit or names an advisory. */
    static String abridged(String message) {
        Message said = Message.of(message);
        return !said.startsOfIds().isEmpty() || !said.advisories().isEmpty() ? message : Commit.firstLine(message);
    }

    /** Those that it was picked from, and those that were picked from it. */
    Set<Revision> picks(Revision commit) {
        Set<Revision> picks = new LinkedHashSet<>(pickers.get(commit.id()));
        origins.get(commit.id()).forEach(origin -> history.find(origin).ifPresent(picks::add));
        return picks;
    }

    /** Those that were picked from the same commit as it. */
    Set<Revision> siblings(Revision commit) {
        Set<Revision> siblings = new LinkedHashSet<>();
        origins.get(commit.id()).forEach(origin -> siblings.addAll(pickers.get(origin)));
        return siblings;
    }

    /** Those whose subject is its own after a word such as "Reapply". */
    List<Revision> reappliers(Revision commit) {
        return byReappliedSubject.get(Message.of(commit.message()).bareSubject());
    }

    List<Revision> sameSubject(Revision commit) {
        return bySubject.get(Message.of(commit.message()).bareSubject());
    }

    /** None if the subject is so short or so common that it says nothing of the change. */
    List<Revision> sameRareSubject(Revision commit) {
        String subject = Message.of(commit.message()).bareSubject();
        List<Revision> same = bySubject.get(subject);
        return subject.length() >= SHORTEST_SUBJECT && same.size() <= MOST_NAMESAKES ? same : List.of();
    }
}
