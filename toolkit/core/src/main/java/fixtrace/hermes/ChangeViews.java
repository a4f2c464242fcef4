package fixtrace.hermes;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.base.Splitter;
import fixtrace.learn.Counts;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.text.Words;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Our views of what a commit changes. */
final class ChangeViews {
    private static final Splitter NAMES = Splitter.on(' ').omitEmptyStrings();
    private static final Splitter PARTS = Splitter.on('.');
    private static final Pattern DIGITS = Pattern.compile("\\d++");

    private ChangeViews() {}

    /** What the files gain (+) and lose (-) on balance, as stems, and the names that they gain (=). Moved code cancels out. */
    static Counts netChange(Commit commit, Predicate<FileChange> files) {
        Object2IntOpenHashMap<String> balance = new Object2IntOpenHashMap<>();
        commit.files().stream().filter(files).forEach(file -> {
            NAMES.split(file.added()).forEach(name -> balance.addTo(name, 1));
            NAMES.split(file.removed()).forEach(name -> balance.addTo(name, -1));
        });
        Counts counts = new Counts();
        balance.forEach((name, change) -> {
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
        Counts counts = new Counts();
        commit.files()
                .forEach(file ->
                        counts.addAll(Words.stems(DIGITS.matcher(file.path()).replaceAll(""))));
        return counts;
    }

    /** The size and make-up of the change, in classes that double in width. */
    static Counts shape(Commit commit, Predicate<FileChange> isSource) {
        Counts counts = new Counts();
        List<String> kinds = new ArrayList<>();
        commit.files().stream()
                .collect(groupingBy(
                        file -> file.isTest() ? "test" : isSource.test(file) ? "source" : "other",
                        TreeMap::new,
                        toList()))
                .forEach((kind, files) -> {
                    int added = files.stream().mapToInt(FileChange::additions).sum();
                    int removed = files.stream().mapToInt(FileChange::deletions).sum();
                    kinds.add(kind);
                    counts.addAll(List.of(
                            kind,
                            kind + " files " + magnitude(files.size()),
                            kind + " added " + magnitude(added),
                            kind + " removed " + magnitude(removed),
                            kind + " growth " + (magnitude(added) - magnitude(removed))));
                });
        return counts.add(String.join(" and ", kinds) + " only", 1).add("lines " + magnitude(commit.changedLines()), 1);
    }

    private static int magnitude(int count) {
        return Math.min(10, Integer.SIZE - Integer.numberOfLeadingZeros(count));
    }
}
