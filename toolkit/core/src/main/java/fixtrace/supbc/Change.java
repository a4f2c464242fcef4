package fixtrace.supbc;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import fixtrace.model.Identifiers;
import fixtrace.text.Trailers;
import fixtrace.text.Words;
import fixtrace.work.Memo;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One commit of a pair, with what several features need of it computed once. */
public final class Change {
    private static final Pattern TRIVIAL = Pattern.compile(
            "\\W*+(?:else|end|endif|try|return|break|continue|default|done|fi)?+\\W*+",
            Pattern.UNICODE_CHARACTER_CLASS);
    private static final Set<String> NOT_A_SUBJECT =
            Set.copyOf(Words.stems("issue bug error fix fault crash failure fail"));
    private static final Splitter NAMES = Splitter.on(CharMatcher.anyOf(" .:")).omitEmptyStrings();

    private final Commit commit;
    private final Memo derived = new Memo();

    public Change(Commit commit) {
        this.commit = commit;
    }

    public Commit commit() {
        return commit;
    }

    /** The message without trailers. */
    public String message() {
        return derived.get("message", () -> Trailers.removedFrom(commit.message()));
    }

    /** The stems of the message's nouns, without those that any fix has. */
    public Set<String> nouns() {
        return derived.get(
                "nouns",
                () -> Sets.difference(Nouns.stems(message()), NOT_A_SUBJECT).immutableCopy());
    }

    /** The paper's set(A): the distinct added lines, trimmed, without those like {@code else} or a lone brace. */
    public Set<String> added() {
        return derived.get("added", () -> lines(Hunk::added));
    }

    /** The paper's set(R). */
    public Set<String> removed() {
        return derived.get("removed", () -> lines(Hunk::removed));
    }

    /** The stems of the message, without those that any fix has. */
    public Set<String> stems() {
        return derived.get("stems", () -> topicalStems(message()));
    }

    public static Set<String> topicalStems(String text) {
        return Sets.difference(Set.copyOf(Words.stems(text)), NOT_A_SUBJECT).immutableCopy();
    }

    /** The stems of the changed lines and paths. */
    public Set<String> patchStems() {
        Function<FileChange, Stream<String>> stems = file -> Words.stems(file.path() + " " + file.words()).stream();
        return derived.get(
                "patch stems", () -> commit.files().stream().flatMap(stems).collect(toSet()));
    }

    /** The unqualified names in the changed lines. */
    public Set<String> names() {
        return balance().keySet();
    }

    /** The names that are added more often than removed, or the reverse: the edit itself, without the rest of its lines. */
    public Set<String> netNames() {
        return derived.get(
                "net names",
                () -> Set.copyOf(Maps.filterValues(balance(), net -> net != 0).keySet()));
    }

    private Map<String, Integer> balance() {
        return derived.get("balance", () -> Identifiers.balance(commit.files(), NAMES));
    }

    public Set<String> paths() {
        return commit.files().stream().map(FileChange::path).collect(toSet());
    }

    private Set<String> lines(Function<Hunk, List<String>> side) {
        return commit.files().stream()
                .flatMap(file -> file.hunks().stream())
                .flatMap(hunk -> side.apply(hunk).stream())
                .filter(line -> !TRIVIAL.matcher(line).matches())
                .map(String::strip)
                .collect(toSet());
    }
}
