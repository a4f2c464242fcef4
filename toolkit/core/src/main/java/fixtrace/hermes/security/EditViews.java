package fixtrace.hermes.security;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.learn.Counts;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.model.Hunk;
import fixtrace.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Our views of what a commit's changed lines do, in any language. */
final class EditViews {
    private static final int MOST_TOKENS = 30;
    private static final int MOST_SURROUNDED = 20;
    private static final Set<String> TESTING = Set.of("if", "unless", "assert");
    private static final Set<String> LEAVING = Set.of("return", "throw", "raise", "goto", "break", "continue");
    private static final List<String> COMMENT_STARTS = List.of("//", "/*", "*/", "* ", "# ", "##");

    /** A statement shows what it is in its first tokens. */
    private static final int LEADING_TOKENS = 4;

    /** The stems that the files of a role gain (+) and lose (-), and the names that they gain (=). */
    static Counts edit(Commit commit, FileRole role) {
        Excerpt.Balance names = Excerpt.of(commit, role).names();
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

    /** The trigrams of {@link Skeleton} that the source gains and loses. A new guard or a tighter bound shows here. */
    static Counts skeletons(Commit commit) {
        Excerpt.Balance trigrams = Excerpt.of(commit, FileRole.SOURCE).balance(EditViews::trigrams);
        Counts counts = new Counts();
        trigrams.gained().forEach(trigram -> counts.add("+" + trigram));
        trigrams.lost().forEach(trigram -> counts.add("-" + trigram));
        return counts;
    }

    private static List<String> trigrams(List<String> lines) {
        List<String> trigrams = new ArrayList<>();
        for (String line : lines) {
            List<String> tokens = Skeleton.of(line, MOST_TOKENS);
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
            List<String> around = Excerpt.start(List.of(hunk.before(), hunk.after()));
            around.forEach(line -> Words.forEachStem(line, counts::add));
        }
        return counts;
    }

    /** For a linear model: which roles change together, and each size as a class. */
    static Counts roles(Commit commit) {
        Set<FileRole> roles = new TreeSet<>(Lists.transform(commit.files(), FileChange::role));
        Counts counts = Counts.of(roles.toString(), 1);
        sizes(commit).forEach((name, size) -> counts.add(name + " " + ChangeViews.magnitude(size), 1));
        return counts;
    }

    /** For trees: the sizes themselves, and what the source gains. */
    static Counts numbers(Commit commit) {
        Counts counts = new Counts();
        Map<String, Integer> sizes = sizes(commit);
        sizes.forEach(counts::add);
        for (FileChange file : commit.files()) {
            if (file.status() == FileChange.Status.ADDED) {
                counts.add(file.role() + " new files", 1);
            }
        }
        Excerpt source = Excerpt.of(commit, FileRole.SOURCE);
        Set<String> moved = new HashSet<>(Lists.transform(source.added(), String::strip));
        moved.retainAll(new HashSet<>(Lists.transform(source.removed(), String::strip)));
        long comments = source.added().stream().filter(EditViews::isComment).count();
        return counts.add("growth", sizes.getOrDefault("SOURCE added", 0) - sizes.getOrDefault("SOURCE removed", 0))
                .add("new conditions", count(source.added(), TESTING) - count(source.removed(), TESTING))
                .add("new exits", count(source.added(), LEAVING) - count(source.removed(), LEAVING))
                .add("new comments", (double) comments)
                .add("share moved", moved.size() / (1.0 + source.added().size()))
                .add("new words of attack", Topics.inEdits(commit, "attack"));
    }

    /** For each role, its files, hunks, and added and removed lines. */
    private static Map<String, Integer> sizes(Commit commit) {
        Map<String, Integer> sizes = new HashMap<>();
        for (FileChange file : commit.files()) {
            FileRole role = file.role();
            sizes.merge(role + " files", 1, Integer::sum);
            sizes.merge(role + " hunks", file.hunks().size(), Integer::sum);
            sizes.merge(role + " added", file.additions(), Integer::sum);
            sizes.merge(role + " removed", file.deletions(), Integer::sum);
        }
        return sizes;
    }

    private static int count(List<String> lines, Set<String> keywords) {
        int count = 0;
        for (String line : lines) {
            count += Collections.disjoint(keywords, Skeleton.of(line, LEADING_TOKENS)) ? 0 : 1;
        }
        return count;
    }

    /** {@code #define} and {@code *pointer} are no comments, so those signs need a space after them. */
    private static boolean isComment(String line) {
        return COMMENT_STARTS.stream().anyMatch((line.strip() + " ")::startsWith);
    }
}
