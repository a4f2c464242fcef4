package fixtrace.labels;

import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.model.Hunk;
import fixtrace.source.git.GitRepository;
import fixtrace.text.CodeLines;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Whether a commit changes what its project does. One that does not cannot be a fix, whatever a record says. */
final class CodeChange {
    private static final Pattern VERSION = Pattern.compile("\\bv?\\d++\\.\\d[\\w.+-]*+");
    private static final Pattern RELEASING = Pattern.compile("\\b(releas|bump|prep|version|tag)\\w*+");
    private static final Pattern FILLER =
            Pattern.compile("^\\[[^\\]]*+]|#\\d++|\\b(chore|build|ci|set|update[ds]?|new|the|for|to|of)\\b");

    /** The least version of a protocol that is accepted is no version of the project. */
    private static final Pattern OF_A_VERSION = Pattern.compile(
            "(?i)^(?!.*(?:tls|ssl|protocol|m(?:in|ax)(?:imum)?_?version)).*(?:version|release|(?<![\\d.])\\d++\\.\\d++\\.\\d++(?!\\.\\d))");

    private static final Pattern PART_OF_A_VERSION =
            Pattern.compile("(?i)(?<![\\w.])v?\\d[\\w.+-]*+|-?\\b(?:alpha|beta|rc|dev|final|snapshot)\\b");

    /** Pictures, fonts, Perl's tests, and the settings of the project's own tools, such as {@code .github/}. */
    private static final Pattern NO_CODE = Pattern.compile(
            "(?i)^\\.(?!htaccess|env)|\\.(png|jpe?g|gif|ico|pdf|woff2?|ttf|t)$|^t/|conftest\\.py$|^(tox\\.ini|noxfile\\.py|MANIFEST\\.in|mkdocs\\.yml|LICENSE[^/]*)$");

    private static final Pattern MANUAL = Pattern.compile("(?i)(^|/)(x?docs?|documentation)/");
    private static final Pattern DOCSTRING = Pattern.compile("(?s)(\\A|:(?=\\h*+\\R))\\s*+r?(\"\"\"|''').*?\\2");

    private CodeChange() {}

    static boolean in(Commit commit, GitRepository repository) {
        if (onlyAnnouncesARelease(commit.subject())) {
            return false;
        }
        // Other people's code is patched by a fix, and replaced together with a manifest by an upgrade or a release.
        boolean upgrades = commit.files().stream().anyMatch(file -> file.role() == FileRole.MANIFEST);
        for (FileChange file : commit.files()) {
            boolean isCode = switch (file.role()) {
                case SOURCE, OTHER -> !NO_CODE.matcher(file.path()).find();
                case VENDORED -> !upgrades;
                case DOCUMENTATION -> isCodeWithADocumentsName(file);
                case TEST, MANIFEST -> false;
            };
            if (isCode
                    && changesMoreThanCommentsAndVersions(file)
                    && !changesOnlyDocstrings(commit, file, repository)) {
                return true;
            }
        }
        return false;
    }

    /** Such as "v1.2.0" or "Release shop 1.2.0": a version, and beside words of releasing at most the project's name. */
    private static boolean onlyAnnouncesARelease(String subject) {
        String said = FILLER.matcher(subject.toLowerCase(Locale.ROOT)).replaceAll(" ");
        String rest = RELEASING.matcher(VERSION.matcher(said).replaceAll(" ")).replaceAll(" ");
        return VERSION.matcher(said).find()
                && rest.matches(RELEASING.matcher(said).find() ? "\\W*+[\\w-]*+\\W*+" : "\\W*+");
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
                statements.add(ofAVersion ? PART_OF_A_VERSION.matcher(line).replaceAll("") : line.stripTrailing());
            }
        }
        return statements;
    }

    /** A hunk does not show that it lies in a docstring, so this reads the whole file. */
    private static boolean changesOnlyDocstrings(Commit commit, FileChange file, GitRepository repository) {
        if (!file.path().endsWith(".py")) {
            return false;
        }
        Optional<String> before = repository.textBefore(commit, file).map(CodeChange::withoutDocstrings);
        return before.isPresent()
                && before.equals(repository.textAfter(commit, file).map(CodeChange::withoutDocstrings));
    }

    private static String withoutDocstrings(String python) {
        return DOCSTRING.matcher(python).replaceAll("$1");
    }
}
