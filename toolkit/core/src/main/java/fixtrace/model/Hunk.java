package fixtrace.model;

import java.util.List;

/**
 * A run of changed lines. Positions count from 1; a side with no lines has the position of the line before the change, as in a
 * unified diff.
 *
 * @param before up to three unchanged lines above it
 * @param after up to three unchanged lines below it
 * @param heading the line that begins the enclosing function or type, judged by indentation; empty if there is none
 */
public record Hunk(
        int oldStart,
        List<String> removed,
        int newStart,
        List<String> added,
        List<String> before,
        List<String> after,
        String heading) {
    public Hunk {
        removed = List.copyOf(removed);
        added = List.copyOf(added);
        before = List.copyOf(before);
        after = List.copyOf(after);
    }

    /** One with nothing around it. */
    public Hunk(int oldStart, List<String> removed, int newStart, List<String> added) {
        this(oldStart, removed, newStart, added, List.of(), List.of(), "");
    }

    public int oldEnd() {
        return oldStart + Math.max(removed.size() - 1, 0);
    }

    public int newEnd() {
        return newStart + Math.max(added.size() - 1, 0);
    }
}
