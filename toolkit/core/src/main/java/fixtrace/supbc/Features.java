package fixtrace.supbc;

import static java.lang.Double.POSITIVE_INFINITY;

import com.google.common.base.Ascii;
import com.google.common.collect.Sets;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The features of the paper's Table I, its local-change baseline, and those that it tried and rejected, but for {@link Lsa}. */
public final class Features {
    /** The paper's. */
    private static final int LOCAL_LINES = 25;

    /** Edit distance takes quadratic time. */
    private static final int LONGEST_COMPARED_MESSAGE = 1000;

    private Features() {}

    /** T1: the shared nouns of the two messages, over all their nouns. */
    public static double t1(Pair pair) {
        return jaccard(pair.fix().nouns(), pair.child().nouns());
    }

    /** D1: whole hours between the author dates. */
    public static double d1(Pair pair) {
        Duration apart = Duration.between(
                pair.fix().commit().time(), pair.child().commit().time());
        return (double) apart.abs().toHours();
    }

    /** C2, equation 1: the child removes lines that the fix added. C1 is whether this is above 0. */
    public static double c2(Pair pair) {
        return dice(pair.fix().added(), pair.child().removed());
    }

    /** C4, equation 2: the child restores lines that the fix removed. C3 is whether this is above 0. */
    public static double c4(Pair pair) {
        return dice(pair.fix().removed(), pair.child().added());
    }

    /** C6, equation 3: both add, or both remove, the same lines. C5 is whether this is above 0. */
    public static double c6(Pair pair) {
        Change fix = pair.fix();
        Change child = pair.child();
        Set<String> bothAdd = Sets.intersection(fix.added(), child.added());
        Set<String> bothRemove = Sets.intersection(fix.removed(), child.removed());
        int added = fix.added().size() + child.added().size();
        int removed = fix.removed().size() + child.removed().size();
        return ratio(2.0 * Sets.union(bothAdd, bothRemove).size(), added + removed);
    }

    /** Whether the child changes a line within 25 of one that the fix changed. */
    public static boolean isLocalChange(Pair pair) {
        return hunkDistances(pair).stream().anyMatch(distance -> distance <= LOCAL_LINES);
    }

    /** For each hunk of the child, the lines between it and the nearest hunk of the fix; infinite in another file. */
    public static List<Double> hunkDistances(Pair pair) {
        Map<String, List<Hunk>> fixed = new HashMap<>();
        pair.fix().commit().files().forEach(file -> fixed.putIfAbsent(file.path(), file.hunks()));
        List<Double> distances = new ArrayList<>();
        for (FileChange file : pair.child().commit().files()) {
            List<Hunk> earlier = fixed.getOrDefault(file.oldPath(), List.of());
            int next = 0; // the first hunk of the fix that does not end above the child's
            for (Hunk hunk : file.hunks()) {
                while (next < earlier.size() && earlier.get(next).newEnd() < hunk.oldStart()) {
                    next++;
                }
                double above =
                        next > 0 ? hunk.oldStart() - earlier.get(next - 1).newEnd() : POSITIVE_INFINITY;
                double below = next < earlier.size() ? earlier.get(next).newStart() - hunk.oldEnd() : POSITIVE_INFINITY;
                distances.add(Math.max(0, Math.min(above, below)));
            }
        }
        return distances;
    }

    /** Rejected in section IV-D: 1 minus the Levenshtein distance of the messages over the longer one's length. */
    public static double editSimilarity(Pair pair) {
        String first = Ascii.truncate(pair.fix().message(), LONGEST_COMPARED_MESSAGE, "");
        String second = Ascii.truncate(pair.child().message(), LONGEST_COMPARED_MESSAGE, "");
        int longer = Math.max(first.length(), second.length());
        return ratio(longer - LevenshteinDistance.getDefaultInstance().apply(first, second), longer);
    }

    /** The files that both commits change, over those that either does. Unlike {@link #coChange}, it needs no history. */
    public static double fileAssociation(Pair pair) {
        return jaccard(pair.fix().paths(), pair.child().paths());
    }

    /**
     * Rejected in sections III-C and IV-D, as File Association Distance: of the commits before the fix that changed a file of either
     * commit, the share that changed files of both.
     */
    public static double coChange(Pair pair) {
        return jaccard(changesBeforeTheFix(pair, pair.fix()), changesBeforeTheFix(pair, pair.child()));
    }

    private static Set<String> changesBeforeTheFix(Pair pair, Change change) {
        List<String> paths =
                change.commit().files().stream().map(FileChange::oldPath).toList();
        return pair.fileHistories().changesBefore(pair.fix().commit().id(), paths);
    }

    /** Rejected in section III-C. */
    public static boolean isSameAuthor(Pair pair) {
        return pair.fix().commit().author().equals(pair.child().commit().author());
    }

    static double jaccard(Set<String> a, Set<String> b) {
        return ratio(Sets.intersection(a, b).size(), Sets.union(a, b).size());
    }

    private static double dice(Set<String> a, Set<String> b) {
        return ratio(2.0 * Sets.intersection(a, b).size(), a.size() + b.size());
    }

    public static double ratio(double part, double whole) {
        return whole == 0 ? 0 : part / whole;
    }
}
