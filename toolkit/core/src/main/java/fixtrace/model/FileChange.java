package fixtrace.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a commit did to one file.
 *
 * @param oldPath the path before the commit; it differs from {@code path} only for a renamed file
 * @param added the identifiers in the added lines, separated by spaces, in no particular order
 * @param removed the same for the removed lines
 * @param lines empty for a change that is known by its words alone
 */
public record FileChange(
        String path,
        String oldPath,
        int additions,
        int deletions,
        String added,
        String removed,
        Optional<Lines> lines) {
    private static final Patterns FROZEN = new Patterns(FileChange.class, "frozen-roles.yaml");
    private static final Function<String, FileRole> ROLES = FileRole.by(FROZEN);

    public enum Status {
        ADDED,
        DELETED,
        RENAMED,
        MODIFIED
    }

    /** What a diff says beyond the words. */
    public interface Lines {
        Status status();

        List<Hunk> hunks();
    }

    private record Diff(Status status, List<Hunk> hunks) implements Lines {}

    /** A change known by its words alone. */
    public static FileChange ofWords(String path, int additions, int deletions, String added, String removed) {
        return new FileChange(path, path, additions, deletions, added, removed, Optional.empty());
    }

    /** A change to a file that was there before and after. */
    public static FileChange of(String path, String oldPath, List<Hunk> hunks) {
        return of(path, oldPath, path.equals(oldPath) ? Status.MODIFIED : Status.RENAMED, hunks);
    }

    public static FileChange of(String path, String oldPath, Status status, List<Hunk> hunks) {
        List<String> added = new ArrayList<>();
        List<String> removed = new ArrayList<>();
        for (Hunk hunk : hunks) {
            added.addAll(hunk.added());
            removed.addAll(hunk.removed());
        }
        String gained = Identifiers.in(added);
        String lost = Identifiers.in(removed);
        Lines lines = new Diff(status, List.copyOf(hunks));
        return new FileChange(path, oldPath, added.size(), removed.size(), gained, lost, Optional.of(lines));
    }

    /**
     * The changed lines.
     *
     * @throws InputException if only their words were kept
     */
    public List<Hunk> hunks() {
        return lines.orElseThrow(this::linesMissing).hunks();
    }

    /** Whether the file was added, deleted, renamed or modified. Like {@link #hunks}, it needs more than the words. */
    public Status status() {
        return lines.orElseThrow(this::linesMissing).status();
    }

    /** False if only the words were kept. */
    public boolean hasLines() {
        return lines.isPresent();
    }

    private InputException linesMissing() {
        return new InputException(
                "A view or linker asked for the changed lines of " + path
                        + ", but this data keeps only their words."
                        + " Use added() and removed(), or give commits with their lines. For sap, './fixtrace data get rebuild' brings them.");
    }

    FileChange withoutLines() {
        return ofWords(path, additions, deletions, added, removed);
    }

    /** The same change, which calls {@code asked} whenever its lines or status are read. */
    FileChange watched(Runnable asked) {
        Lines watched = new Lines() {
            @Override
            public Status status() {
                asked.run();
                return FileChange.this.status();
            }

            @Override
            public List<Hunk> hunks() {
                asked.run();
                return FileChange.this.hunks();
            }

            @Override
            public String toString() {
                return lines.toString();
            }
        };
        return new FileChange(path, oldPath, additions, deletions, added, removed, Optional.of(watched));
    }

    /** The identifiers of the added and the removed lines. */
    public String words() {
        return added + " " + removed;
    }

    /** Whether it has hunks, and each has two equal sides once a function has taken something out of them, such as white space. */
    public boolean changesNothingBut(Function<List<String>, ?> takenOut) {
        return !hunks().isEmpty()
                && hunks().stream()
                        .allMatch(hunk -> takenOut.apply(hunk.removed()).equals(takenOut.apply(hunk.added())));
    }

    /** Whether the path is that of a test, by the usual names of files and folders. */
    public boolean isTest() {
        return FROZEN.finds("test", path);
    }

    /** What a view takes the file for. Stored models rest on this answer, so it never changes; {@link FileRole#of} may improve. */
    public FileRole role() {
        return ROLES.apply(path);
    }

    /** The file's name without its folder and extension. */
    public String baseName() {
        return path.replaceAll(".*/|\\.[^./]*$", "");
    }

    /** Whether the file is source code, in any common language. */
    public boolean isSource() {
        return FROZEN.finds("source", path);
    }

    /** Whether FRLink, with its short list of languages, reads this file as source code rather than as a document. */
    public boolean isSourceToFrLink() {
        return FROZEN.finds("source to FRLink", path);
    }
}
