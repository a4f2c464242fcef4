package fixtrace.trace;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import fixtrace.advisory.Clues;
import fixtrace.history.History;
import fixtrace.learn.SparseVector;
import fixtrace.text.Words;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;

/** An advisory, read against one history. It is the query of a shortlist of commits. */
public final class Search {
    /** What follows is mostly an exploit or a log, and is read only for versions and ids. */
    private static final int LONGEST_PROSE = 4000;

    final CommitIndex index;

    /** The advisory's ids, in upper case. */
    final Set<String> names;

    /** The counts of its text's stems. */
    final SparseVector words;

    /** The functions, classes and the like that its text names, each once. */
    final List<String> codeNames;

    final List<Flaw> flaws;
    final SparseVector flawWords;

    /** The releases that it calls fixed. */
    final List<Window> fixedIn;

    /** The releases that came next after those that it calls affected. */
    final List<Window> afterAffected;

    final Pointers pointers;
    final LikelyDates dates;

    private final Clues advisory;

    Search(Clues advisory, CommitIndex index) {
        this.advisory = advisory;
        this.index = index;
        this.names = new LinkedHashSet<>(Lists.transform(advisory.names(), name -> name.toUpperCase(Locale.ROOT)));
        // A distribution's id may hold another, as CURL-CVE-2023-38545 does.
        Marks.in(String.join(" ", advisory.names())).stream()
                .filter(Marks::isOfAnAdvisory)
                .forEach(names::add);
        String prose = Marks.prose(Ascii.truncate(advisory.text(), LONGEST_PROSE, ""));
        this.words = Words.count(prose).hashed();
        this.codeNames = Marks.FROZEN
                .get("code-name")
                .matcher(prose)
                .results()
                .map(MatchResult::group)
                .distinct()
                .toList();
        this.flaws = Flaw.in(prose);
        this.flawWords = Flaw.wordsOfFixes(flaws);
        NamedVersions versions = NamedVersions.in(advisory);
        this.fixedIn = Window.of(versions.fixed(), history().versions()::from, history());
        this.afterAffected = Window.of(versions.affected(), history().versions()::after, history());
        this.pointers = Pointers.of(advisory, names, index);
        this.dates = LikelyDates.of(advisory, names, fixedIn, index);
    }

    public Clues advisory() {
        return advisory;
    }

    public History history() {
        return index.history;
    }
}
