package fixtrace.labels;

import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.model.Hunk;
import fixtrace.text.CodeLines;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Whether a commit changes what its project does. One that does not cannot be a fix, whatever a record says. */
final class CodeChange {
    /** A subject that says nothing but that a version is released. */
    private static final Pattern RELEASE = Pattern.compile(
            "(?i)(?:\\W*+\\b(?:chore|build|ci|release[ds]?|releasing|bump\\w*+|prep\\w*+|tag\\w*+|set|update[ds]?|new|the|for|to|version)\\b)*+"
                    + "\\W*+v?\\d++\\.\\d[\\w.+-]*+(?:\\W*+(?:release[ds]?|#\\d++))*+\\W*+");

    private static final Pattern OF_A_VERSION =
            Pattern.compile("(?i)version|release|(?<![\\d.])\\d++\\.\\d++\\.\\d++(?!\\.\\d)");
    private static final Pattern NUMBER = Pattern.compile("(?i)(?<![\\w.])v?\\d[\\w.+-]*+");

    /** Settings of the project's own tools and checks, such as {@code .github/} and {@code .gitignore}. */
    private static final Pattern TOOLING =
            Pattern.compile("^\\.(?!htaccess|env)|^(tox\\.ini|noxfile\\.py|MANIFEST\\.in|mkdocs\\.yml|LICENSE.*)$");

    private static final Pattern MANUAL = Pattern.compile("(?i)(^|/)(x?docs?|documentation)/");

    private CodeChange() {}

    static boolean in(Commit commit) {
        if (RELEASE.matcher(commit.subject()).matches()) {
            return false;
        }
        // Other people's code is patched by a fix, and replaced together with a manifest by an upgrade or a release.
        boolean upgrades = commit.files().stream().anyMatch(file -> file.role() == FileRole.MANIFEST);
        for (FileChange file : commit.files()) {
            boolean isCode = switch (file.role()) {
                case SOURCE, OTHER -> !TOOLING.matcher(file.path()).find();
                case VENDORED -> !upgrades;
                case DOCUMENTATION -> isCodeWithADocumentsName(file);
                case TEST, MANIFEST -> false;
            };
            if (isCode && changesMoreThanCommentsAndVersions(file)) {
                return true;
            }
        }
        return false;
    }

    /** Such as {@code news/views.py} and {@code config/security.yaml}. */
    private static boolean isCodeWithADocumentsName(FileChange file) {
        return !MANUAL.matcher(file.path()).find()
                && (file.isSource() || file.path().matches("(?i).*/security[^/]*\\.(xml|ya?ml)"));
    }

    private static boolean changesMoreThanCommentsAndVersions(FileChange file) {
        for (Hunk hunk : file.hunks()) {
            if (!statements(hunk.removed(), file).equals(statements(hunk.added(), file))) {
                return true;
            }
        }
        return file.hunks().isEmpty();
    }

    private static List<String> statements(List<String> lines, FileChange file) {
        List<String> statements = new ArrayList<>();
        for (String line : lines) {
            boolean directive = line.matches("\\s*#\\s*(define|include|ifn?def|undef|endif)\\b.*");
            if (!line.isBlank() && (directive || !CodeLines.isComment(line))) {
                boolean ofAVersion =
                        OF_A_VERSION.matcher(file.baseName() + " " + line).find();
                statements.add(ofAVersion ? NUMBER.matcher(line).replaceAll("0") : line.stripTrailing());
            }
        }
        return statements;
    }
}
