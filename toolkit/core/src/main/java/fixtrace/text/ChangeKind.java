package fixtrace.text;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.FluentIterable;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.model.Patterns;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** What sort of change a commit makes, in the order in which a reader wants to see them. */
public enum ChangeKind {
    /** It changes the project's own code or configuration. */
    CODE,
    /** It upgrades a dependency, or changes vendored code. */
    DEPENDENCY,
    /** It changes only documentation, comments, tests or the project's own version. */
    DOCS_OR_TESTS;

    private static final Patterns CURRENT = new Patterns(ChangeKind.class, "code.yaml");

    /** An upgrade may adapt this many lines of the project's code. */
    private static final int MOST_ADAPTED_LINES = 20;

    public static ChangeKind of(Commit commit) {
        return of(commit, ChangeKind::roleOfChange, CURRENT);
    }

    /** The file's role, unless the changed lines show that it plays another here. */
    private static FileRole roleOfChange(FileChange file) {
        FileRole role = FileRole.of(file.path());
        if (role != FileRole.SOURCE && role != FileRole.MANIFEST && role != FileRole.OTHER) {
            return role;
        }
        if (changesOnlyOwnVersion(file)) {
            return FileRole.DOCUMENTATION;
        }
        boolean isSetting = role == FileRole.MANIFEST
                ? !file.hunks().isEmpty() && !changesALine("dependency", file)
                : role == FileRole.OTHER && changesOnlyVersions(file, CURRENT) && !changesALine("pin", file);
        return isSetting ? FileRole.SOURCE : role;
    }

    private static boolean changesOnlyOwnVersion(FileChange file) {
        String name = file.path().substring(file.path().lastIndexOf('/') + 1);
        if (!Iterables.all(changedLines(file), line -> CURRENT.finds("declares-version", name + " " + line))) {
            return false;
        }
        // Maven's modules name their parent, and each other, by the version that is being developed.
        boolean isAnothers = !Iterables.any(changedLines(file), line -> line.contains("-SNAPSHOT"))
                && file.hunks().stream()
                        .anyMatch(hunk -> CURRENT.finds("above-anothers-version", String.join("\n", hunk.before())));
        return !isAnothers
                && file.changesNothingBut(
                        lines -> Lists.transform(lines, line -> CURRENT.replace("part-of-own-version", line, "")));
    }

    private static boolean changesALine(String pattern, FileChange file) {
        return Iterables.any(changedLines(file), line -> CURRENT.finds(pattern, line));
    }

    private static Iterable<String> changedLines(FileChange file) {
        return FluentIterable.from(file.hunks())
                .transformAndConcat(hunk -> Iterables.concat(hunk.removed(), hunk.added()));
    }

    /** The kind by other rules, for a view that is frozen with its own. {@code code.yaml} shows the patterns. */
    public static ChangeKind of(Commit commit, Function<FileChange, FileRole> roles, Patterns patterns) {
        boolean dependencies = false;
        int ownLines = 0;
        for (FileChange file : commit.files()) {
            FileRole role = roles.apply(file);
            boolean isData = role == FileRole.OTHER || role == FileRole.AUXILIARY;
            boolean mayHaveComments = role == FileRole.SOURCE || role == FileRole.AUXILIARY;
            boolean isDependency = role == FileRole.MANIFEST || role == FileRole.VENDORED;
            if (isDependency || (isData && changesOnlyVersions(file, patterns))) {
                dependencies = true;
            } else if (role == FileRole.OTHER || (mayHaveComments && !changesOnlyComments(file, patterns))) {
                ownLines += Math.max(1, file.additions() + file.deletions());
            }
        }
        if (ownLines == 0) {
            return dependencies ? DEPENDENCY : commit.files().isEmpty() ? CODE : DOCS_OR_TESTS;
        }
        boolean onlyAdapts = dependencies && ownLines <= MOST_ADAPTED_LINES;
        return onlyAdapts && patterns.finds("upgrade", commit.subject()) ? DEPENDENCY : CODE;
    }

    private static boolean changesOnlyComments(FileChange file, Patterns patterns) {
        return !file.hunks().isEmpty()
                && Iterables.all(changedLines(file), line -> patterns.finds("blank-or-comment", line));
    }

    private static boolean changesOnlyVersions(FileChange file, Patterns patterns) {
        return file.changesNothingBut(lines -> Lists.transform(lines, line -> patterns.replace("version", line, "")));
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
