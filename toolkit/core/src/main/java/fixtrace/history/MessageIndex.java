package fixtrace.history;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import fixtrace.model.Commit;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import fixtrace.text.Declaration;
import fixtrace.text.Message;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The commits that messages lead to: by cherry-pick trailers, reverts, declarations and equal subjects. */
public final class MessageIndex {
    private final History history;
    private final ListMultimap<String, Revision> bySubject = ArrayListMultimap.create();

    /** By the full id of the commit named, or by the id as written if the repository lacks it. */
    private final ListMultimap<String, Revision> pickers = ArrayListMultimap.create();

    private final ListMultimap<String, Revision> reverters = ArrayListMultimap.create();
    private final ListMultimap<String, Declared> declarers = ArrayListMultimap.create();
    private final ListMultimap<String, String> origins = ArrayListMultimap.create();

    /** A commit whose author says that it completes or repairs another. */
    public record Declared(Revision commit, Declaration.Kind kind) {}

    /** @param history with messages that have their {@link #abridged} */
    public MessageIndex(History history, GitRepository repository) {
        this.history = history;
        UnaryOperator<String> full =
                id -> id.length() == 40 ? id : repository.find(id).orElse(id);
        for (Revision commit : Lists.reverse(history.revisions())) {
            if (commit.isMerge()) {
                continue;
            }
            Message message = Message.of(commit.message());
            boolean revertsById = message.mayNameACommit() && readIds(commit, message, full);
            if (!revertsById) {
                message.revertedSubject()
                        .flatMap(subject -> latestBefore(commit, subject, repository))
                        .ifPresent(earlier -> reverters.put(earlier.id(), commit));
            }
            message.fixedUpSubject()
                    .flatMap(subject -> latestBefore(commit, subject, repository))
                    .ifPresent(earlier -> declarers.put(earlier.id(), new Declared(commit, Declaration.Kind.FOLLOWS)));
            bySubject.put(message.bareSubject(), commit);
        }
    }

    /** Returns whether the commit names one that it reverts. */
    private boolean readIds(Revision commit, Message message, UnaryOperator<String> full) {
        for (String origin : Lists.transform(message.pickedFrom(), full::apply)) {
            pickers.put(origin, commit);
            origins.put(commit.id(), origin);
        }
        List<String> reverted = message.reverted();
        reverted.forEach(id -> reverters.put(full.apply(id), commit));
        Map<String, Declaration.Kind> named = new LinkedHashMap<>();
        message.declarations().forEach(said -> named.putIfAbsent(full.apply(said.id()), said.kind()));
        if (!named.isEmpty() && !message.isRevert()) {
            named.forEach((id, kind) -> declarers.put(id, new Declared(commit, kind)));
        }
        return !reverted.isEmpty();
    }

    private Optional<Revision> latestBefore(Revision commit, String subject, GitRepository repository) {
        return Lists.reverse(bySubject.get(Message.of(subject).bareSubject())).stream()
                .filter(earlier -> repository.leadsTo(earlier.id(), commit.id()))
                .findFirst();
    }

    /** All of a message that this class reads: its subject, or the whole if it may name a commit. */
    public static String abridged(String message) {
        return Message.of(message).mayNameACommit() ? message : Commit.firstLine(message);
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

    List<Revision> sameSubject(Revision commit) {
        return bySubject.get(Message.of(commit.message()).bareSubject());
    }

    /** The commits that say that they complete or repair one, the oldest first. */
    public List<Declared> declaring(String commit) {
        return List.copyOf(declarers.get(commit));
    }

    /** The commits that say that they revert one. */
    public List<String> reverting(String commit) {
        return reverters.get(commit).stream().map(Revision::id).toList();
    }
}
