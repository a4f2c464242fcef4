package fixtrace.scan.history;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import fixtrace.model.History;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import fixtrace.text.Declarations;
import fixtrace.text.Reverts;
import fixtrace.text.Trailers;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The commits that messages lead to: by cherry-pick trailers, reverts, declarations and equal subjects. */
public final class Trails {
    /** A branch's name or "backport" before a subject, and a pull request's number or such a remark after it. */
    private static final Pattern AROUND_SUBJECT = Pattern.compile(
            "^(?:\\[[^\\]]*+]:?\\s*+|backport\\w*+:?\\s++)++|(?:\\s*+\\((?:backport[^)]*+|#\\d++)\\))++$");

    private static final Pattern HEXADECIMAL = Pattern.compile("[0-9a-fA-F]{7}");
    private static final Pattern QUOTED = Pattern.compile("(?i)revert \"(.+)\"");

    private final History history;
    private final ListMultimap<String, Revision> bySubject = ArrayListMultimap.create();

    /** By the full id of the commit named, or by the id as written if the repository lacks it. */
    private final ListMultimap<String, Revision> pickers = ArrayListMultimap.create();

    private final ListMultimap<String, Revision> reverters = ArrayListMultimap.create();
    private final ListMultimap<String, Declared> declarers = ArrayListMultimap.create();
    private final ListMultimap<String, String> origins = ArrayListMultimap.create();

    /** A commit whose author says that it completes or repairs another. */
    public record Declared(Revision commit, Declarations.Kind kind) {}

    /** @param history with messages that have their {@link #essence} */
    public Trails(History history, GitRepository repository) {
        this.history = history;
        UnaryOperator<String> full =
                id -> id.length() == 40 ? id : repository.find(id).orElse(id);
        for (Revision commit : Lists.reverse(history.revisions())) {
            if (commit.isMerge()) {
                continue;
            }
            for (String origin : Lists.transform(Trailers.pickedFrom(commit.message()), full::apply)) {
                pickers.put(origin, commit);
                origins.put(commit.id(), origin);
            }
            List<String> reverted = Reverts.idsIn(commit.message());
            reverted.forEach(id -> reverters.put(full.apply(id), commit));
            Matcher quoted = QUOTED.matcher(commit.subject());
            if (reverted.isEmpty() && quoted.lookingAt()) {
                latestBefore(commit, quoted.group(1), repository)
                        .ifPresent(earlier -> reverters.put(earlier.id(), commit));
            }
            if (!Reverts.isRevert(commit.message())) {
                Map<String, Declarations.Kind> named = new LinkedHashMap<>();
                Declarations.in(commit.message())
                        .forEach(said -> named.putIfAbsent(full.apply(said.id()), said.kind()));
                Declarations.fixedUp(commit.subject())
                        .flatMap(subject -> latestBefore(commit, subject, repository))
                        .ifPresent(earlier -> named.putIfAbsent(earlier.id(), Declarations.Kind.FOLLOWS));
                named.forEach((id, kind) -> declarers.put(id, new Declared(commit, kind)));
            }
            bySubject.put(plain(commit.subject()), commit);
        }
    }

    private Optional<Revision> latestBefore(Revision commit, String subject, GitRepository repository) {
        return Lists.reverse(bySubject.get(plain(subject))).stream()
                .filter(earlier -> repository.leadsTo(earlier.id(), commit.id()))
                .findFirst();
    }

    /** All of a message that this class reads: its subject, or the whole if it may name a commit. */
    public static String essence(String message) {
        return HEXADECIMAL.matcher(message).find()
                ? message
                : message.lines().findFirst().orElse("");
    }

    /** A subject as its copies share it. */
    static String plain(String subject) {
        return AROUND_SUBJECT.matcher(subject.strip().toLowerCase(Locale.ROOT)).replaceAll("");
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
        return bySubject.get(plain(commit.subject()));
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
