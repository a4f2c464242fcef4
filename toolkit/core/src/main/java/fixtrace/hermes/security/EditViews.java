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
    private static final Set<String> KEYWORDS = Set.of("""
            if else unless for while try catch except return throw raise goto break continue new assert \
            null nil None NULL true false True False not and or in is err len sizeof""".split(" "));
    private static final List<String> COMMENT_STARTS = List.of("//", "/*", "*/", "* ", "# ", "##");
    private static final String OPERATOR_SIGNS = "<>=!&|";

    /** A statement shows what it is in its first tokens. */
    private static final int LEADING_TOKENS = 4;

    private EditViews() {}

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

    /** The trigrams of {@link #skeleton} that the source gains and loses. A new guard or a tighter bound shows here. */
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
            List<String> tokens = skeleton(line, MOST_TOKENS);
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
            count += Collections.disjoint(keywords, skeleton(line, LEADING_TOKENS)) ? 0 : 1;
        }
        return count;
    }

    /** {@code #define} and {@code *pointer} are no comments, so those signs need a space after them. */
    private static boolean isComment(String line) {
        return COMMENT_STARTS.stream().anyMatch((line.strip() + " ")::startsWith);
    }

    /**
     * The first tokens of a line, with {@code x} for a name, {@code 0} for a number and {@code "} for a string. So
     * {@code if (size > 10)} gives {@code if ( x > 0 )}.
     */
    static List<String> skeleton(String line, int most) {
        List<String> tokens = new ArrayList<>();
        for (int start = 0; start < line.length() && tokens.size() < most; ) {
            char first = line.charAt(start);
            int end = endOfToken(line, start);
            if (Character.isDigit(first)) {
                tokens.add("0");
            } else if (isInName(first)) {
                String word = line.substring(start, end);
                tokens.add(KEYWORDS.contains(word) ? word : "x");
            } else if (first == '"' || first == '\'') {
                tokens.add("\"");
            } else if (!Character.isWhitespace(first)) {
                tokens.add(line.substring(start, end));
            }
            start = end;
        }
        return tokens;
    }

    private static int endOfToken(String line, int start) {
        char first = line.charAt(start);
        int end = start + 1;
        if (first == '"' || first == '\'') {
            return Math.max(end, line.indexOf(first, end) + 1);
        }
        while (end < line.length()
                && (isInName(first) ? isInName(line.charAt(end)) : isOperator(first) && isOperator(line.charAt(end)))) {
            end++;
        }
        return end;
    }

    private static boolean isInName(char sign) {
        return sign == '_' || Character.isLetterOrDigit(sign);
    }

    private static boolean isOperator(char sign) {
        return OPERATOR_SIGNS.indexOf(sign) >= 0;
    }
}
