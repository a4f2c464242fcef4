package fixtrace.text;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.FluentIterable;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.model.Hunk;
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
    /** It changes only documentation, comments or tests. */
    DOCS_OR_TESTS;

    private static final Patterns CURRENT = new Patterns(ChangeKind.class, "code.yaml");

    /** An upgrade may adapt this many lines of the project's code. */
    private static final int MOST_ADAPTED_LINES = 20;

    public static ChangeKind of(Commit commit) {
        return of(commit, file -> FileRole.of(file.path()), CURRENT);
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
        List<Hunk> hunks = file.hunks();
        Iterable<String> lines =
                FluentIterable.from(hunks).transformAndConcat(hunk -> Iterables.concat(hunk.removed(), hunk.added()));
        return !hunks.isEmpty() && Iterables.all(lines, line -> patterns.finds("blank-or-comment", line));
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
