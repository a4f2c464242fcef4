package fixtrace.history;

import fixtrace.model.Commit;
import fixtrace.model.Hunk;
import java.util.ArrayList;
import java.util.List;

/** Where a commit changes a file, without the text: enough to follow lines through it. */
public record FileEdit(String path, String oldPath, List<Span> spans) {
    /** Where a hunk lies in the file before and after. Lines count from 0, and each range leaves out its end. */
    public record Span(int oldFrom, int oldTo, int newFrom, int newTo) {
        static List<Span> of(List<Hunk> hunks) {
            List<Span> spans = new ArrayList<>(hunks.size());
            for (Hunk hunk : hunks) {
                int oldFrom = hunk.oldStart() - (hunk.removed().isEmpty() ? 0 : 1);
                int newFrom = hunk.newStart() - (hunk.added().isEmpty() ? 0 : 1);
                int oldTo = oldFrom + hunk.removed().size();
                int newTo = newFrom + hunk.added().size();
                spans.add(new Span(oldFrom, oldTo, newFrom, newTo));
            }
            return spans;
        }

        boolean removes(int line) {
            return oldFrom <= line && line < oldTo;
        }

        /** The lines between it and a line of the old file. */
        int distanceTo(int line) {
            return Math.max(0, Math.max(oldFrom - line, line + 1 - oldTo));
        }
    }

    /** Those of each of its files. */
    public static List<FileEdit> of(Commit commit) {
        return commit.files().stream()
                .map(file -> new FileEdit(file.path(), file.oldPath(), Span.of(file.hunks())))
                .toList();
    }
}
