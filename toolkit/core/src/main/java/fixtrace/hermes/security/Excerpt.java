package fixtrace.hermes.security;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.model.Hunk;
import fixtrace.model.Identifiers;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The start of what a commit changes in the files of one role. Fixes are small, so reading more gains nothing, and the
 * work for a huge commit stays bounded.
 */
record Excerpt(List<Hunk> hunks, List<String> added, List<String> removed) {
    private static final int MOST_HUNKS = 100;
    private static final int MOST_LINES = 300;
    private static final int LONGEST_LINE = 300;
    private static final int MOST_TERMS = 150;

    /** The terms that are added more often than removed, in their order, and the reverse. So code that only moves gives none. */
    record Balance(List<String> gained, List<String> lost) {}

    static Excerpt of(Commit commit, FileRole role) {
        List<Hunk> hunks = new ArrayList<>();
        for (FileChange file : commit.files()) {
            if (file.role() == role) {
                Iterables.addAll(hunks, Iterables.limit(file.hunks(), MOST_HUNKS - hunks.size()));
            }
        }
        return new Excerpt(
                hunks, start(Lists.transform(hunks, Hunk::added)), start(Lists.transform(hunks, Hunk::removed)));
    }

    Balance balance(UnaryOperator<List<String>> termsOfLines) {
        List<String> newTerms = termsOfLines.apply(added);
        List<String> oldTerms = termsOfLines.apply(removed);
        return new Balance(surplus(newTerms, oldTerms), surplus(oldTerms, newTerms));
    }

    Balance names() {
        return balance(lines -> Identifiers.unqualified(String.join("\n", lines)));
    }

    /** The first lines of some blocks, each cut short. */
    static List<String> start(List<List<String>> blocks) {
        Iterable<String> lines = Iterables.limit(Iterables.concat(blocks), MOST_LINES);
        return Lists.newArrayList(Iterables.transform(lines, line -> Ascii.truncate(line, LONGEST_LINE, "")));
    }

    /** The first distinct terms that one list has more often than the other. */
    private static List<String> surplus(List<String> terms, List<String> others) {
        Object2IntOpenHashMap<String> balance = new Object2IntOpenHashMap<>(terms.size() + others.size());
        terms.forEach(term -> balance.addTo(term, 1));
        others.forEach(term -> balance.addTo(term, -1));
        List<String> surplus = new ArrayList<>();
        for (int i = 0; i < terms.size() && surplus.size() < MOST_TERMS; i++) {
            if (balance.removeInt(terms.get(i)) > 0) {
                surplus.add(terms.get(i));
            }
        }
        return surplus;
    }
}
