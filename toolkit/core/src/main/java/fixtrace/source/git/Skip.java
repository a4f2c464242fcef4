package fixtrace.source.git;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** Why a change's lines were not read. The file keeps its place in the commit, without lines. */
public enum Skip {
    MISSING("missing from the clone", "The clone is partial. Clone it again without --filter, or give its URL."),
    BINARY("binary", ""),
    HUGE("too large", ""),
    SHALLOW("at the edge of a shallow clone", "The clone is shallow. Complete it with 'git fetch --unshallow'.");

    private final String reason;
    private final String remedy;

    Skip(String reason, String remedy) {
        this.reason = reason;
        this.remedy = remedy;
    }

    /** What a user can do about them. */
    public static List<String> remedies(Collection<Skip> skips) {
        return Arrays.stream(values())
                .filter(skip -> skips.contains(skip) && !skip.remedy.isEmpty())
                .map(skip -> skip.remedy)
                .toList();
    }

    /** Such as "3 binary, 1 too large". */
    public static String describe(List<Skip> skips) {
        return Arrays.stream(values())
                .filter(skips::contains)
                .map(skip -> Collections.frequency(skips, skip) + " " + skip.reason)
                .collect(joining(", "));
    }
}
