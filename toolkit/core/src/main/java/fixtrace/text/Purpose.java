package fixtrace.text;

import static fixtrace.text.Message.PATTERNS;

import com.google.common.base.CharMatcher;
import fixtrace.model.Commit;
import fixtrace.model.FileRole;
import fixtrace.model.Revision;
import java.util.List;
import java.util.Locale;

/** What a commit is for: to mend a defect, or to tidy, release or add something. */
public final class Purpose {
    private Purpose() {}

    /** Whether the subject, or an issue that the message closes, speaks of a defect. The word "fix" alone is not enough. */
    public static boolean soundsLikeABugFix(Revision commit) {
        String subject = commit.subject();
        boolean saysSo = PATTERNS.finds("defect", subject) || PATTERNS.finds("closes-a-bug", commit.message());
        return saysSo
                && !commit.isMerge()
                && !soundsLikeOtherWork(commit)
                && !PATTERNS.finds("analyser", subject)
                && !Message.of(subject).isRevert();
    }

    /** Whether the subject speaks of tidying, or of something new other than a test. */
    public static boolean soundsLikeOtherWork(Revision commit) {
        String subject = commit.subject();
        return PATTERNS.finds("cosmetic", subject)
                || (PATTERNS.finds("something-new", subject) && !PATTERNS.finds("test", subject));
    }

    /** Such as "v1.2.0" or "Release shop 1.2.0": a version, and beside words of releasing at most the project's name. */
    public static boolean onlyAnnouncesARelease(Commit commit) {
        String said = PATTERNS.replace("filler", commit.subject().toLowerCase(Locale.ROOT), " ");
        String rest = PATTERNS.replace("releasing", PATTERNS.replace("version", said, " "), " ");
        return PATTERNS.finds("version", said)
                && rest.matches(PATTERNS.finds("releasing", said) ? "\\W*+[\\w-]*+\\W*+" : "\\W*+");
    }

    /** Whether it changes what the project's own code does. */
    public static boolean changesBehaviour(Commit commit) {
        return ChangeKind.of(commit) == ChangeKind.CODE && !changesOnlyLayout(commit);
    }

    /** Whether a later commit only tidies a fix's code, documents it or releases it. Such a commit completes no fix. */
    public static boolean onlyTidies(Commit later, Commit fix) {
        return (onlyDocuments(later) && !onlyDocuments(fix))
                || PATTERNS.finds("only-tidies", later.subject())
                || changesOnlyLayout(later);
    }

    private static boolean onlyDocuments(Commit commit) {
        return ChangeKind.of(commit) == ChangeKind.DOCS_OR_TESTS
                && commit.files().stream().noneMatch(file -> FileRole.of(file.path()) == FileRole.TEST);
    }

    /** Each hunk is judged alone, since moving a line past another changes what the code does. */
    private static boolean changesOnlyLayout(Commit commit) {
        return commit.files().stream().allMatch(file -> file.changesNothingBut(Purpose::packed));
    }

    private static String packed(List<String> lines) {
        return CharMatcher.whitespace().removeFrom(String.join("", lines));
    }
}
