package fixtrace.advisory;

import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.model.Patterns;
import fixtrace.source.git.GitRepository;
import fixtrace.text.ChangeKind;
import fixtrace.text.Purpose;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Whether a commit changes what its project does. One that does not cannot be a fix, whatever a record says. */
final class CodeChange {
    private static final Patterns PATTERNS = new Patterns(ChangeKind.class, "code.yaml");

    static boolean in(Commit commit, GitRepository repository) {
        if (Purpose.onlyAnnouncesARelease(commit)) {
            return false;
        }
        // Other people's code is patched by a fix, and replaced together with a manifest by an upgrade or a release.
        boolean upgrades = commit.files().stream().anyMatch(file -> FileRole.of(file.path()) == FileRole.MANIFEST);
        for (FileChange file : commit.files()) {
            FileRole role = FileRole.of(file.path());
            boolean isCode =
                    role == FileRole.SOURCE || role == FileRole.OTHER || (role == FileRole.VENDORED && !upgrades);
            if (isCode
                    && !file.changesNothingBut(lines -> statements(lines, file))
                    && !changesOnlyDocstrings(commit, file, repository)) {
                return true;
            }
        }
        return false;
    }

    /** The lines without comments and the project's version. */
    private static List<String> statements(List<String> lines, FileChange file) {
        List<String> statements = new ArrayList<>();
        for (String line : lines) {
            if (!PATTERNS.finds("blank-or-comment", line)) {
                boolean ofAVersion = PATTERNS.finds("own-version", file.baseName() + " " + line);
                statements.add(ofAVersion ? PATTERNS.replace("part-of-own-version", line, "") : line.stripTrailing());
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
        return PATTERNS.replace("docstring", python, "$1");
    }
}
