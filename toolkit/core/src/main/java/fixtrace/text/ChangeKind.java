package fixtrace.text;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.Iterables;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.model.Hunk;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What sort of change a commit makes, in the order in which a reader wants to see them. */
public enum ChangeKind {
    /** It changes the project's own code or configuration. */
    CODE,
    /** It upgrades a dependency, or changes vendored code. */
    DEPENDENCY,
    /** It changes only documentation, comments or tests. */
    DOCS_OR_TESTS;

    private static final Pattern UPGRADE = Pattern.compile(
            "(?i)\\b(?:bump|upgrad|updat|vendor|revendor)\\w*+\\b.*(?:\\bv?\\d++\\.\\d|\\b[0-9a-f]{7,40}+\\b|\\bgo\\d)|^(?:re)?vendor\\b");
    private static final Pattern VERSION = Pattern.compile("\\b[0-9a-f]{7,}+\\b|\\d++(?:\\.\\d++)++");

    /** An upgrade may adapt this many lines of the project's code. */
    private static final int MOST_ADAPTED_LINES = 20;

    public static ChangeKind of(Commit commit) {
        boolean dependencies = false;
        int ownLines = 0;
        for (FileChange file : commit.files()) {
            FileRole role = file.role();
            if (role == FileRole.MANIFEST || role == FileRole.VENDORED) {
                dependencies = true;
            } else if (role == FileRole.OTHER && changesOnlyVersions(file)) {
                dependencies = true;
            } else if (role == FileRole.OTHER || (role == FileRole.SOURCE && !changesOnlyComments(file))) {
                ownLines += Math.max(1, file.additions() + file.deletions());
            }
        }
        if (ownLines == 0) {
            return dependencies ? DEPENDENCY : commit.files().isEmpty() ? CODE : DOCS_OR_TESTS;
        }
        return dependencies
                        && ownLines <= MOST_ADAPTED_LINES
                        && UPGRADE.matcher(commit.subject()).find()
                ? DEPENDENCY
                : CODE;
    }

    private static boolean changesOnlyComments(FileChange file) {
        for (Hunk hunk : file.hunks()) {
            for (String line : Iterables.concat(hunk.removed(), hunk.added())) {
                if (!line.isBlank() && !CodeLines.isComment(line)) {
                    return false;
                }
            }
        }
        return !file.hunks().isEmpty();
    }

    private static boolean changesOnlyVersions(FileChange file) {
        for (Hunk hunk : file.hunks()) {
            if (hunk.removed().size() != hunk.added().size()
                    || !withoutVersions(hunk.removed()).equals(withoutVersions(hunk.added()))) {
                return false;
            }
        }
        return !file.hunks().isEmpty();
    }

    private static String withoutVersions(List<String> lines) {
        return VERSION.matcher(String.join("\n", lines)).replaceAll("");
    }

    /** The name in tables and options. */
    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Where it stands in the order of reading, from 0. */
    public int position() {
        return List.of(values()).indexOf(this);
    }
}
