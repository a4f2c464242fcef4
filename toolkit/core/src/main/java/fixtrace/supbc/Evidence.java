package fixtrace.supbc;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import java.util.Set;

/** What two commits have in common, in words. */
public final class Evidence {
    private static final int MOST_NAMED = 4;

    private Evidence() {}

    public static String of(Pair pair) {
        Change fix = pair.fix();
        Change child = pair.child();
        int removes = Sets.intersection(fix.added(), child.removed()).size();
        int restores = Sets.intersection(fix.removed(), child.added()).size();
        int repeated = Sets.intersection(fix.added(), child.added()).size()
                + Sets.intersection(fix.removed(), child.removed()).size();
        Set<String> nouns = Sets.intersection(fix.nouns(), child.nouns());
        String mentioned = nouns.stream().sorted().limit(MOST_NAMED).collect(joining(", "));
        return lines("removes", removes, "that the fix added")
                + lines("restores", restores, "that the fix removed")
                + lines("repeats", repeated, "of the fix")
                + (Features.isLocalChange(pair) ? "changes lines near the fix; " : "")
                + (nouns.isEmpty() ? "" : "both mention " + mentioned + "; ")
                + (Features.d1(pair) < 1 ? "under an hour apart" : (long) Features.d1(pair) + " h apart");
    }

    private static String lines(String verb, int count, String which) {
        return count == 0 ? "" : verb + " " + count + (count == 1 ? " line " : " lines ") + which + "; ";
    }
}
