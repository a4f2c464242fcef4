package fixtrace.history;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import fixtrace.model.Commit;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import fixtrace.text.Declarations;
import fixtrace.text.Reverts;
import fixtrace.text.Trailers;
import java.util.HexFormat;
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
public final class MessageIndex {
    /** A branch's name or "backport" before a subject, and a pull request's number or such a remark after it. */
    private static final Pattern AROUND_SUBJECT = Pattern.compile(
            "^(?:\\[[^\\]]*+]:?\\s*+|backport\\w*+:?\\s++)++|(?:\\s*+\\((?:backport[^)]*+|#\\d++)\\))++$");

    private static final int SHORTEST_ID = 7;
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

    /** @param history with messages that have their {@link #abridged} */
    public MessageIndex(History history, GitRepository repository) {
        this.history = history;
        UnaryOperator<String> full =
                id -> id.length() == 40 ? id : repository.find(id).orElse(id);
        for (Revision commit : Lists.reverse(history.revisions())) {
            if (commit.isMerge()) {
                continue;
            }
            boolean revertsById = mayNameACommit(commit.message()) && readIds(commit, full);
            Matcher quoted = QUOTED.matcher(commit.subject());
            if (!revertsById && quoted.lookingAt()) {
                latestBefore(commit, quoted.group(1), repository)
                        .ifPresent(earlier -> reverters.put(earlier.id(), commit));
            }
            Declarations.fixedUp(commit.subject())
                    .flatMap(subject -> latestBefore(commit, subject, repository))
                    .ifPresent(earlier -> declarers.put(earlier.id(), new Declared(commit, Declarations.Kind.FOLLOWS)));
            bySubject.put(plain(commit.subject()), commit);
        }
    }

    /** Returns whether the commit names one that it reverts. */
    private boolean readIds(Revision commit, UnaryOperator<String> full) {
        for (String origin : Lists.transform(Trailers.pickedFrom(commit.message()), full::apply)) {
            pickers.put(origin, commit);
            origins.put(commit.id(), origin);
        }
        List<String> reverted = Reverts.idsIn(commit.message());
        reverted.forEach(id -> reverters.put(full.apply(id), commit));
        Map<String, Declarations.Kind> named = new LinkedHashMap<>();
        Declarations.in(commit.message()).forEach(said -> named.putIfAbsent(full.apply(said.id()), said.kind()));
        if (!named.isEmpty() && !Reverts.isRevert(commit.message())) {
            named.forEach((id, kind) -> declarers.put(id, new Declared(commit, kind)));
        }
        return !reverted.isEmpty();
    }

    /** Whether it has a word of seven hexadecimal digits or more, other than in Subversion's trailer. Most messages have none, and are spared the patterns. */
    private static boolean mayNameACommit(String message) {
        int subversion = message.indexOf("git-svn-id:");
        int end = subversion < 0 || message.indexOf('\n', subversion) >= 0 ? message.length() : subversion;
        for (int at = 0, digits = 0; at < end; at++) {
            digits = HexFormat.isHexDigit(message.charAt(at)) ? digits + 1 : 0;
            if (digits == SHORTEST_ID) {
                return true;
            }
        }
        return false;
    }

    private Optional<Revision> latestBefore(Revision commit, String subject, GitRepository repository) {
        return Lists.reverse(bySubject.get(plain(subject))).stream()
                .filter(earlier -> repository.leadsTo(earlier.id(), commit.id()))
                .findFirst();
    }

    /** All of a message that this class reads: its subject, or the whole if it may name a commit. */
    public static String abridged(String message) {
        return mayNameACommit(message) ? message : Commit.firstLine(message);
    }

    /** A subject as its copies share it. */
    static String plain(String subject) {
        String lower = subject.strip().toLowerCase(Locale.ROOT);
        boolean framed = lower.startsWith("[") || lower.startsWith("backport") || lower.endsWith(")");
        return framed ? AROUND_SUBJECT.matcher(lower).replaceAll("") : lower;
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
