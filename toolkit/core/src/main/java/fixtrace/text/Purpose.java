package fixtrace.text;

import static fixtrace.text.Message.PATTERNS;

import com.google.common.base.CharMatcher;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Revision;
import java.util.List;
import java.util.Locale;

/** What a commit is for: to mend a defect, to change what the code does, or only to release it. */
public final class Purpose {
    private Purpose() {}

    /** Whether the subject speaks of a defect, or the message closes a bug or discloses a flaw. A merge or a revert does not count. */
    public static boolean speaksOfADefect(Revision commit) {
        Message message = Message.of(commit.message());
        boolean saysSo = PATTERNS.finds("defect", commit.subject())
                || PATTERNS.finds("closes-a-bug", commit.message())
                || message.discloses();
        return saysSo && !commit.isMerge() && !message.isRevert();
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
        return ChangeKind.of(commit) == ChangeKind.CODE
                && !commit.files().stream().allMatch(Purpose::changesOnlyLayout);
    }

    /** Each hunk is judged alone, since moving a line past another changes what the code does. */
    private static boolean changesOnlyLayout(FileChange file) {
        boolean indentationMatters = PATTERNS.finds("indented-language", file.path());
        return file.changesNothingBut(
                lines -> indentationMatters ? packedButIndented(lines) : packed(String.join("", lines)));
    }

    private static List<String> packedButIndented(List<String> lines) {
        return lines.stream()
                .filter(line -> !line.isBlank())
                .map(line -> line.substring(0, line.indexOf(line.strip())) + packed(line))
                .toList();
    }

    private static String packed(String text) {
        return CharMatcher.whitespace().removeFrom(text);
    }
}
