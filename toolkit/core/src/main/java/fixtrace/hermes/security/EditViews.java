package fixtrace.hermes.security;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.learn.Counts;
import fixtrace.model.Commit;
import fixtrace.model.FileRole;
import fixtrace.model.Hunk;
import fixtrace.text.CodeLines;
import fixtrace.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Our views of what a commit's changed lines do, in any language. */
final class EditViews {
    private static final int MOST_TOKENS = 30;
    private static final int MOST_SURROUNDED = 20;

    private EditViews() {}

    /** The stems that the files of a role gain (+) and lose (-), and the names that they gain (=). */
    static Counts edit(Commit commit, FileRole role) {
        Excerpt.Names names = Excerpt.of(commit, role).names();
        Counts counts = new Counts();
        for (String name : names.gained()) {
            counts.add("=" + name, 1);
            Words.forEachStem(name, stem -> counts.add("+" + stem.text(), 1));
        }
        for (String name : names.lost()) {
            Words.forEachStem(name, stem -> counts.add("-" + stem.text(), 1));
        }
        return counts;
    }

    /** The trigrams of {@link CodeLines#skeleton} that the source gains and loses. A new guard or a tighter bound shows here. */
    static Counts skeletons(Commit commit) {
        Excerpt source = Excerpt.of(commit, FileRole.SOURCE);
        List<String> added = trigrams(source.added());
        List<String> removed = trigrams(source.removed());
        Counts counts = new Counts();
        Excerpt.surplus(added, removed).forEach(trigram -> counts.add("+" + trigram, 1));
        Excerpt.surplus(removed, added).forEach(trigram -> counts.add("-" + trigram, 1));
        return counts;
    }

    private static List<String> trigrams(List<String> lines) {
        List<String> trigrams = new ArrayList<>();
        for (String line : lines) {
            List<String> tokens = CodeLines.skeleton(line, MOST_TOKENS);
            for (int i = 1; i < tokens.size(); i++) {
                trigrams.add((i == 1 ? "^" : tokens.get(i - 2)) + " " + tokens.get(i - 1) + " " + tokens.get(i));
            }
        }
        return trigrams;
    }

    /** The stems of the enclosing functions' headings (@), and of the unchanged lines around the source's hunks. */
    static Counts surroundings(Commit commit) {
        Counts counts = new Counts();
        for (Hunk hunk : Iterables.limit(Excerpt.of(commit, FileRole.SOURCE).hunks(), MOST_SURROUNDED)) {
            Words.forEachStem(hunk.heading(), stem -> counts.add("@" + stem.text(), 1));
            for (String line :
                    Excerpt.lines(List.of(hunk), it -> Lists.newArrayList(Iterables.concat(it.before(), it.after())))) {
                Words.forEachStem(line, counts::add);
            }
        }
        return counts;
    }
}
