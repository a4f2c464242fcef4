package fixtrace.hermes.security;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import fixtrace.learn.Counts;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Identifiers;
import fixtrace.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Our views of what a commit changes. */
final class ChangeViews {
    private static final Splitter NAMES = Splitter.on(' ').omitEmptyStrings();
    private static final Splitter PARTS = Splitter.on('.');

    /** What the files gain (+) and lose (-) on balance, as stems, and the names that they gain (=). Moved code cancels out. */
    static Counts netChange(Commit commit, Predicate<FileChange> files) {
        Counts counts = new Counts();
        List<FileChange> chosen = commit.files().stream().filter(files).toList();
        Identifiers.balance(chosen, NAMES).forEach((name, change) -> {
            if (change != 0) {
                Words.forEachStem(name, stem -> counts.add((change > 0 ? "+" : "-") + stem.text(), 1));
            }
            if (change > 0) {
                PARTS.split(name).forEach(part -> counts.add("=" + part, 1));
            }
        });
        return counts;
    }

    static Counts paths(Commit commit) {
        String paths = String.join(" ", Lists.transform(commit.files(), FileChange::path));
        return Counts.of(Words.stems(MessageViews.FROZEN.replace("digits", paths, "")));
    }

    /** The size and make-up of the change, in classes that double in width. */
    static Counts shape(Commit commit, Predicate<FileChange> isSource) {
        Counts counts = new Counts();
        Map<String, List<FileChange>> byKind = new TreeMap<>();
        for (FileChange file : commit.files()) {
            String kind = file.isTest() ? "test" : isSource.test(file) ? "source" : "other";
            byKind.computeIfAbsent(kind, unused -> new ArrayList<>()).add(file);
        }
        byKind.forEach((kind, files) -> {
            int added = magnitude(files.stream().mapToInt(FileChange::additions).sum());
            int removed =
                    magnitude(files.stream().mapToInt(FileChange::deletions).sum());
            counts.add(kind, 1).add(kind + " files " + magnitude(files.size()), 1);
            counts.add(kind + " added " + added, 1).add(kind + " removed " + removed, 1);
            counts.add(kind + " growth " + (added - removed), 1);
        });
        return counts.add(String.join(" and ", byKind.keySet()) + " only", 1)
                .add("lines " + magnitude(commit.changedLines()), 1);
    }

    /** The number of binary digits, up to 10: all from 512 on are one class. */
    static int magnitude(int count) {
        return Math.min(10, Integer.SIZE - Integer.numberOfLeadingZeros(count));
    }
}
