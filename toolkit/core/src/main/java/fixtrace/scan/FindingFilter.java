package fixtrace.scan;

import com.google.common.collect.Sets;
import fixtrace.model.InputException;
import fixtrace.text.ChangeKind;
import java.util.Collections;
import java.util.Set;

/**
 * Which of a repository's commits become findings: the best changes to its own code, and those of the other kinds that
 * score as high.
 *
 * @param top the most findings of each kind
 * @param undisclosed only those that no message discloses
 */
public record FindingFilter(int top, Set<ChangeKind> kinds, boolean undisclosed) {
    public FindingFilter {
        if (top < 1) {
            throw new InputException(InputException.advice("--top", "top") + " must be at least 1, not " + top + ".");
        }
        kinds = Sets.immutableEnumSet(kinds);
    }

    public static final FindingFilter STANDARD = new FindingFilter(100, Set.of(ChangeKind.values()), false);

    /** Whether a commit may be shown. */
    public boolean keeps(ChangeKind kind, boolean disclosed) {
        return kinds.contains(kind) && !(undisclosed && disclosed);
    }

    /** The first kind that is wanted. Once it has its findings, there are no more of any kind. */
    ChangeKind leading() {
        return Collections.min(kinds);
    }
}
