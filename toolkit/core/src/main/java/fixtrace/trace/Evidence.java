package fixtrace.trace;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import fixtrace.io.Text;
import fixtrace.learn.SparseVector;
import fixtrace.model.Identifiers;
import fixtrace.model.Revision;
import fixtrace.text.Trailers;
import fixtrace.text.Words;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** What speaks for a candidate, and against it, in words. These are the facts that the views measure, and not their weights. */
public final class Evidence {
    private static final int MOST_NAMED = 4;

    /** A shared word is worth naming if at most one message in about 50 has it. */
    private static final double LEAST_RARITY = 4;

    private final Search search;
    private final CandidateCommit commit;
    private final List<String> sentences = new ArrayList<>();

    private Evidence(Search search, CandidateCommit commit) {
        this.search = search;
        this.commit = commit;
    }

    /** A release has the commit also if it has one of the given copies, which may be more than the views could see. */
    public static List<String> of(Search search, CandidateCommit commit, List<Revision> copies) {
        Evidence evidence = new Evidence(search, commit);
        evidence.ids();
        evidence.releases(Lists.newArrayList(Iterables.concat(commit.copies, copies)));
        evidence.code();
        evidence.words();
        search.dates.published().ifPresent(evidence::date);
        return evidence.sentences;
    }

    /** Whether the message of the commit, or of a backport, has the advisory's id. */
    public static boolean namesTheAdvisory(Search search, CandidateCommit commit) {
        return PlaceViews.isNamed(search, commit.marks);
    }

    private void ids() {
        Collection<String> own = commit.outline().marks();
        say("its message names ", Sets.filter(search.names, own::contains));
        say("a backport names ", Sets.filter(search.names, name -> commit.marks.contains(name) && !own.contains(name)));
        say("the merge above it names ", Sets.filter(search.names, commit.marksOfMerges::contains));
        say("its patch names ", Sets.filter(search.names, commit.patch.marks()::contains));
        if (!namesTheAdvisory(search, commit)) {
            say("it names another advisory: ", Sets.filter(commit.marks, mark -> mark.startsWith("CVE-")));
            say("the record, or a text that names it, shares its issue ", PlaceViews.sharedIssues(search, commit));
        }
        if (commit.copies.stream().anyMatch(search.pointers::giveIdOf)) {
            sentences.add("the record, or a text that names it, has this commit's id");
        }
    }

    private void releases(List<Revision> copies) {
        List<String> fixed = tags(
                search.fixedIn, window -> window.has(copies) && window.release().exact());
        List<String> next = tags(
                search.fixedIn,
                window -> window.has(copies) && !window.release().exact());
        say("new in the fixed release ", fixed);
        say("the fixed version has no tag, and it is new in the next, ", next);
        if (fixed.isEmpty() && next.isEmpty()) {
            say(
                    "not new in the fixed release ",
                    tags(search.fixedIn, window -> window.release().exact()));
            say(
                    "new in the next release after an affected one, ",
                    tags(search.afterAffected, window -> window.has(copies)));
        }
    }

    private static List<String> tags(List<Window> windows, Predicate<Window> test) {
        return windows.stream()
                .filter(test)
                .map(window -> window.release().tag())
                .toList();
    }

    private void code() {
        PatchTerms patch = commit.patch;
        say("the advisory names its file ", WordViews.namedFiles(search, commit));
        List<String> changed = new ArrayList<>();
        for (String name : search.codeNames) {
            int hash = SparseVector.hash(name.toLowerCase(Locale.ROOT));
            if (isRare(name)
                    && (patch.headingNames().contains(hash)
                            || patch.changedNames().contains(hash))) {
                changed.add(name);
            }
        }
        say("the advisory names code that it changes: ", changed);
    }

    /** Unlike {@code get}, or the project's own name. */
    private boolean isRare(String name) {
        return Words.stems(name).stream()
                        .mapToDouble(stem -> search.index.messages.rarity(SparseVector.hash(stem)))
                        .sum()
                >= LEAST_RARITY;
    }

    private void words() {
        String message = Marks.prose(Trailers.removedFrom(commit.revision().message()));
        say(
                "both speak of ",
                Flaw.in(message).stream()
                        .filter(search.flaws::contains)
                        .map(Flaw::name)
                        .toList());
        Map<Integer, String> shared = new TreeMap<>();
        for (String word : Identifiers.unqualified(message)) {
            Words.forEachStem(word, stem -> {
                if (search.words.get(stem.hash()) > 0 && search.index.messages.rarity(stem.hash()) >= LEAST_RARITY) {
                    shared.putIfAbsent(stem.hash(), word);
                }
            });
        }
        List<Integer> stems = new ArrayList<>(shared.keySet());
        stems.sort(Comparator.comparingDouble(stem -> -search.index.messages.rarity(stem)));
        say(
                "its message shares the words ",
                stems.stream().map(shared::get).distinct().limit(MOST_NAMED).toList());
    }

    private void date(Instant published) {
        long days = ChronoUnit.DAYS.between(commit.revision().committed().truncatedTo(ChronoUnit.DAYS), published);
        String apart = Text.format(
                "%,d day%s %s", Math.abs(days), Math.abs(days) == 1 ? "" : "s", days > 0 ? "before" : "after");
        sentences.add("committed " + (days == 0 ? "on the day that" : apart) + " the advisory was published");
    }

    private void say(String start, Collection<String> things) {
        if (!things.isEmpty()) {
            String more = things.size() > MOST_NAMED ? " and " + (things.size() - MOST_NAMED) + " more" : "";
            sentences.add(start + String.join(", ", Iterables.limit(things, MOST_NAMED)) + more);
        }
    }
}
