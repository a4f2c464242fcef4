package fixtrace.experiment.data.commits;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.Multimaps;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;

/** Names the commits that a run had to do without. */
final class LeftOut {
    /** A repository that lacks more than this is given with their number alone. */
    private static final int MOST_NAMED = 10;

    private LeftOut() {}

    /** A note on some {@link LabelledCommit#key keys}, or none if there are none. */
    static List<String> note(String why, Collection<String> keys) {
        StringJoiner list = new StringJoiner("; ", why + ": ", ".");
        Multimaps.index(keys, key -> key.substring(0, key.lastIndexOf('@')))
                .asMap()
                .forEach((repo, own) -> {
                    String ids = own.stream()
                            .map(key -> Ascii.truncate(key.substring(repo.length() + 1), 10, ""))
                            .collect(joining(" "));
                    list.add(repo + " " + (own.size() > MOST_NAMED ? "(" + own.size() + " commits)" : ids));
                });
        return keys.isEmpty() ? List.of() : List.of(list.toString());
    }
}
