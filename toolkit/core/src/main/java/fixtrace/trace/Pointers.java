package fixtrace.trace;

import com.google.common.collect.Iterables;
import fixtrace.advisory.Clues;
import fixtrace.learn.SparseVector;
import fixtrace.model.Revision;
import fixtrace.text.Trailers;
import fixtrace.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What leads from an advisory to a commit that does not name it. A release note or a later commit that has the advisory's id often
 * has the fix's words, issue or id too, and the advisory's own references have issues.
 *
 * @param naming the commits, merges too, whose messages name the advisory
 * @param words the stems of those messages, and of the release notes that name it
 * @param issues those that these name, or the advisory does
 * @param commitIds what may be ids of commits in these
 */
record Pointers(List<Revision> naming, SparseVector words, Set<String> issues, Set<String> commitIds) {
    private static final int MOST_READ = 20;

    /** An entry of release notes is read up to so many lines above and below the id. */
    private static final int REACH = 4;

    private static final Pattern NEW_ENTRY = Pattern.compile("\\s*+(?:$|[-*+#•]|\\d++[.):]\\s)");

    static Pointers of(Clues advisory, Set<String> names, CommitIndex index) {
        Set<Revision> naming = new LinkedHashSet<>();
        names.forEach(name -> index.marked.get(name).forEach(at -> naming.add(index.commit(at))));
        List<String> texts = new ArrayList<>();
        List<String> notes = index.releaseNotes.get();
        for (int at = 0; at < notes.size() && texts.size() < MOST_READ; at++) {
            if (names.stream().anyMatch(notes.get(at).toUpperCase(Locale.ROOT)::contains)
                    && !Collections.disjoint(names, Marks.in(notes.get(at)))) {
                texts.add(entryAround(at, notes));
            }
        }
        for (Revision commit : Iterables.limit(naming, MOST_READ)) {
            texts.addAll(partsThatName(names, commit.message()));
        }
        String said = String.join("\n", texts);
        String all = said + "\n" + advisory.text() + "\n" + String.join("\n", advisory.links());
        Set<String> issues = new LinkedHashSet<>(Marks.in(all));
        issues.removeIf(Marks::isOfAnAdvisory);
        SparseVector words = Words.count(Marks.prose(said)).hashed();
        return new Pointers(List.copyOf(naming), words, issues, Set.copyOf(Marks.FROZEN.all("commit-id", all)));
    }

    /** The whole of a message, unless it lists other advisories too. */
    private static List<String> partsThatName(Set<String> names, String message) {
        if (Marks.in(message).stream().filter(Marks::isOfAnAdvisory).allMatch(names::contains)) {
            return List.of(Trailers.removedFrom(message));
        }
        List<String> lines = message.lines().toList();
        return IntStream.range(0, lines.size())
                .filter(at -> !Collections.disjoint(names, Marks.in(lines.get(at))))
                .mapToObj(at -> entryAround(at, lines))
                .toList();
    }

    private static String entryAround(int line, List<String> lines) {
        int from = line;
        while (from > Math.max(0, line - REACH)
                && !NEW_ENTRY.matcher(lines.get(from)).lookingAt()) {
            from--;
        }
        int to = line + 1;
        while (to < Math.min(lines.size(), line + 1 + REACH)
                && !NEW_ENTRY.matcher(lines.get(to)).lookingAt()) {
            to++;
        }
        return String.join("\n", lines.subList(from, to));
    }

    boolean giveIdOf(Revision commit) {
        for (String id : commitIds) {
            if (commit.id().startsWith(id)) {
                return true;
            }
        }
        return false;
    }
}
