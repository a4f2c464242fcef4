package fixtrace.hermes.security;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import fixtrace.learn.Counts;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.text.CodeLines;
import fixtrace.text.SecurityWords;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** What a commit is made of, in a few numbers. */
final class MakeUp {
    private static final Set<String> TESTING = Set.of("if", "unless", "assert");
    private static final Set<String> LEAVING = Set.of("return", "throw", "raise", "goto", "break", "continue");
    private static final Pattern ISSUE = Pattern.compile("#\\d|[A-Z]-\\d");
    private static final Pattern ADVISORY = Pattern.compile("CVE-|GHSA-|Merge commit from fork");

    /** A statement shows what it is in its first tokens. */
    private static final int LEADING_TOKENS = 4;

    private MakeUp() {}

    /** For each role, its files, hunks, and added and removed lines. */
    private static Map<String, Integer> sizes(Commit commit) {
        Map<String, Integer> sizes = new HashMap<>();
        for (FileChange file : commit.files()) {
            sizes.merge(file.role() + " files", 1, Integer::sum);
            sizes.merge(file.role() + " hunks", file.hunks().size(), Integer::sum);
            sizes.merge(file.role() + " added", file.additions(), Integer::sum);
            sizes.merge(file.role() + " removed", file.deletions(), Integer::sum);
        }
        return sizes;
    }

    /** For a linear model: which roles change together, and each size as a class. */
    static Counts classes(Commit commit) {
        Set<FileRole> roles = new TreeSet<>(Lists.transform(commit.files(), FileChange::role));
        Counts counts = Counts.of(roles.toString(), 1);
        sizes(commit).forEach((name, size) -> counts.add(name + " " + ChangeViews.magnitude(size), 1));
        return counts;
    }

    /** For trees: how long the message is, and what it names. */
    static Counts ofMessage(Commit commit) {
        String message = MessageViews.plain(commit);
        return Counts.of("length", message.length())
                .add("lines", (double) message.strip().lines().count())
                .add("security words", SecurityWords.in(message).size())
                .add("names an issue", ISSUE.matcher(commit.subject()).find() ? 1 : 0)
                .add("names an advisory", ADVISORY.matcher(commit.message()).find() ? 1 : 0);
    }

    /** For trees: the sizes as they are, and what the source gains. */
    static Counts ofPatch(Commit commit) {
        Counts counts = new Counts();
        Map<String, Integer> sizes = sizes(commit);
        sizes.forEach(counts::add);
        for (FileChange file : commit.files()) {
            if (file.status() == FileChange.Status.ADDED) {
                counts.add(file.role() + " new files", 1);
            }
        }
        Excerpt source = Excerpt.of(commit, FileRole.SOURCE);
        Set<String> moved = Sets.intersection(stripped(source.added()), stripped(source.removed()));
        return counts.add("growth", sizes.getOrDefault("SOURCE added", 0) - sizes.getOrDefault("SOURCE removed", 0))
                .add("new conditions", count(source.added(), TESTING) - count(source.removed(), TESTING))
                .add("new exits", count(source.added(), LEAVING) - count(source.removed(), LEAVING))
                .add("new comments", (double)
                        source.added().stream().filter(CodeLines::isComment).count())
                .add("share moved", moved.size() / (1.0 + source.added().size()))
                .add("new words of attack", Topics.inEdits(commit, "attack"));
    }

    private static Set<String> stripped(List<String> lines) {
        return new HashSet<>(Lists.transform(lines, String::strip));
    }

    private static int count(List<String> lines, Set<String> keywords) {
        int count = 0;
        for (String line : lines) {
            count += Collections.disjoint(keywords, CodeLines.skeleton(line, LEADING_TOKENS)) ? 0 : 1;
        }
        return count;
    }
}
