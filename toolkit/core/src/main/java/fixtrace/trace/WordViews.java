package fixtrace.trace;

import com.google.common.base.Ascii;
import fixtrace.learn.SparseVector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** The views that compare an advisory's words with a commit's. */
final class WordViews {
    private static final int SHORTEST_FILE_NAME = 4;

    private WordViews() {}

    static void message(Measurements it) {
        Overlaps overlaps = Overlaps.of(it);
        it.withLead("message", commit -> commit.likeness.message());
        it.withLead("subject", commit -> commit.likeness.subject());
        it.withLead("merge", commit -> commit.likeness.merge());
        it.withLead("neighbours", commit -> commit.likeness.neighbours());
        it.withLead(
                "names in message",
                commit -> overlaps.names(
                        "message", own -> PatchTerms.names(own.revision().message()), commit));
        it.withLead("rare words", commit -> sharedWithSubject(it.search, commit));
        it.add(
                "share of subject",
                it.search
                        .index
                        .subjects
                        .weigh(it.commit.outline().subject())
                        .map((term, weight) -> it.search.words.get(term) > 0 ? weight * weight : 0)
                        .sum());
        it.add("advisory's words", it.search.words.size());
    }

    /** How rare the words are, together, that the subject shares with the advisory. */
    private static double sharedWithSubject(Search search, CandidateCommit commit) {
        return commit.outline()
                .subject()
                .map((term, count) -> search.words.get(term) > 0 ? search.index.messages.rarity(term) : 0)
                .sum();
    }

    static void paths(Measurements it) {
        it.withLead("paths", commit -> commit.likeness.paths());
        it.withLead("related paths", commit -> commit.likeness.relatedPaths());
        it.withCount("file named", commit -> !namedFiles(it.search, commit).isEmpty());
        it.add(
                "share of files named",
                namedFiles(it.search, it.commit).size()
                        / (1.0 + it.commit.outline().files()));
        Overlaps overlaps = Overlaps.of(it);
        it.withLead(
                "names in paths",
                commit ->
                        overlaps.names("paths", own -> PatchTerms.names(String.join(" ", own.patch.paths())), commit));
    }

    /** The paths whose last part stands in the advisory's text. */
    static List<String> namedFiles(Search search, CandidateCommit commit) {
        List<String> named = new ArrayList<>();
        for (String path : commit.patch.paths()) {
            String name = path.substring(path.lastIndexOf('/') + 1);
            if (name.length() >= SHORTEST_FILE_NAME
                    && name.contains(".")
                    && hasWhole(search.advisory().text(), name)) {
                named.add(path);
            }
        }
        return named;
    }

    private static boolean hasWhole(String text, String name) {
        return text.contains(name)
                && Pattern.compile("(?<![\\w-])" + Pattern.quote(name) + "\\b")
                        .matcher(text)
                        .find();
    }

    static void patch(Measurements it) {
        Overlaps overlaps = Overlaps.of(it);
        it.withLead("source", overlaps::source);
        it.withLead("headings", overlaps::headings);
        it.withLead("tests", overlaps::tests);
        it.withLead("note", overlaps::bestNote);
        it.withLead("coverage", overlaps::coverage);
        it.withLead("names in headings", commit -> overlaps.names("headings", own -> own.patch.headingNames(), commit));
        it.withLead("names changed", commit -> overlaps.names("changes", own -> own.patch.changedNames(), commit));
        it.withLead("names near", commit -> overlaps.names("surroundings", own -> own.patch.nearNames(), commit));
    }

    static void flaw(Measurements it) {
        Overlaps overlaps = Overlaps.of(it);
        SparseVector words = it.search.flawWords;
        it.withLead("flaw in message", commit -> commit.likeness.flaw());
        it.withLead("flaw in subject", commit -> commit.likeness.flawInSubject());
        it.withLead("flaw in source", commit -> overlaps.cosine(words, "added", own -> own.patch.added(), commit));
        it.withLead("flaw in tests", commit -> overlaps.cosine(words, "tests", own -> own.patch.tests(), commit));
        it.withLead("alarm", commit -> commit.likeness.alarm());
        List<Flaw> named = Flaw.in(Ascii.truncate(it.commit.revision().message(), 500, ""));
        it.add("same flaw", !Collections.disjoint(named, it.search.flaws));
        it.add("other flaw", !it.search.flaws.containsAll(named));
    }
}
