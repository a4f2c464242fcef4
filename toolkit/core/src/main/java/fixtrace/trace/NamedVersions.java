package fixtrace.trace;

import com.google.common.collect.Iterables;
import fixtrace.advisory.Clues;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.MatchResult;

/**
 * The versions that an advisory names, in its fields and in its prose.
 *
 * @param affected those that it calls the last affected, or that its text has without calling them fixed
 */
public record NamedVersions(Set<String> fixed, Set<String> affected) {
    private static final int REACH = 80;
    private static final int MOST = 30;

    public static NamedVersions in(Clues advisory) {
        NamedVersions versions = new NamedVersions(new LinkedHashSet<>(), new LinkedHashSet<>());
        Iterables.addAll(versions.fixed, Iterables.limit(advisory.fixed(), MOST));
        Iterables.addAll(versions.affected, Iterables.limit(advisory.lastAffected(), MOST));
        String text = Marks.FROZEN.replace("address", advisory.text(), " ");
        int endOfFixed = -1;
        for (MatchResult found :
                Marks.FROZEN.get("version").matcher(text).results().limit(MOST).toList()) {
            String before = text.substring(Math.max(0, found.start() - REACH), found.start());
            String after = text.substring(found.end());
            boolean continuesAList = endOfFixed >= 0
                    && Marks.FROZEN
                            .get("between-listed-versions")
                            .matcher(text.substring(endOfFixed, found.start()))
                            .matches();
            // As in "before 1.4.2, 2.0 before 2.0.1", where 2.0 is neither.
            boolean startsARange = Marks.FROZEN.finds("after-a-first-version", after);
            if (Marks.FROZEN.finds("not-affected", before)) {
                // As in "Not affected: < 7.7 and >= 7.86".
                if (Marks.FROZEN.finds("at-least", before)) {
                    versions.fixed.add(found.group(1));
                }
            } else if (Marks.FROZEN.finds("before-a-fixed-version", before)
                    || Marks.FROZEN.finds("after-a-fixed-version", after)
                    || (continuesAList && !startsARange)) {
                versions.fixed.add(found.group(1));
                endOfFixed = found.end();
            } else if (!startsARange) {
                versions.affected.add(found.group(1));
            }
        }
        versions.affected.removeAll(versions.fixed);
        return versions;
    }
}
