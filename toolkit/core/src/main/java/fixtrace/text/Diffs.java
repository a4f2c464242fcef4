package fixtrace.text;

import com.google.common.collect.Lists;
import fixtrace.io.Text;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;

/** A commit's changes as lines to show. */
public final class Diffs {
    private static final int WIDTH = 240;
    private static final int AROUND_KEPT = 3;

    /**
     * A line of a file's diff.
     *
     * @param number in the file before the commit for a removed line, and after it for the others; 0 if it has none
     */
    public record Line(Mark mark, String path, int number, String text) {
        public boolean changes() {
            return mark == Mark.ADDED || mark == Mark.REMOVED;
        }

        @Override
        public String toString() {
            return switch (mark) {
                case FILE -> "# " + text;
                case HUNK -> "@@ " + text;
                case CONTEXT -> " " + text;
                case REMOVED -> "-" + text;
                case ADDED -> "+" + text;
            };
        }
    }

    public enum Mark {
        FILE,
        HUNK,
        CONTEXT,
        REMOVED,
        ADDED
    }

    private Diffs() {}

    /** The whole diff. A change that is known by its words alone shows those. */
    public static List<Line> of(Commit commit) {
        List<Line> lines = new ArrayList<>();
        for (FileChange file : commit.files()) {
            lines.add(new Line(Mark.FILE, file.path(), 0, file.path() + remark(file)));
            if (file.hasLines()) {
                addHunks(file, lines);
            } else {
                add(lines, Mark.REMOVED, file, 0, List.of(file.removed()));
                add(lines, Mark.ADDED, file, 0, List.of(file.added()));
            }
        }
        return lines;
    }

    private static String remark(FileChange file) {
        return switch (file.hasLines() ? file.status() : FileChange.Status.MODIFIED) {
            case ADDED -> " (added)";
            case DELETED -> " (deleted)";
            case RENAMED -> " (renamed from " + file.oldPath() + ")";
            case MODIFIED -> "";
        };
    }

    /** Hunks whose context lines touch or overlap are shown as one. */
    private static void addHunks(FileChange file, List<Line> lines) {
        int next = Integer.MIN_VALUE; // the first line of the new file that has not been shown
        for (Hunk hunk : file.hunks()) {
            int start = hunk.newStart() + (hunk.added().isEmpty() ? 1 : 0);
            int top = start - hunk.before().size();
            if (top > next) {
                String where = "-" + hunk.oldStart() + " +" + hunk.newStart() + " " + hunk.heading();
                lines.add(new Line(Mark.HUNK, file.path(), 0, where.strip()));
            }
            int from = Math.min(start, Math.max(top, next));
            List<String> before = hunk.before();
            add(lines, Mark.CONTEXT, file, from, before.subList(from - top, before.size()));
            add(lines, Mark.REMOVED, file, hunk.oldStart(), hunk.removed());
            add(lines, Mark.ADDED, file, start, hunk.added());
            add(lines, Mark.CONTEXT, file, start + hunk.added().size(), hunk.after());
            next = start + hunk.added().size() + hunk.after().size();
        }
    }

    private static void add(List<Line> lines, Mark mark, FileChange file, int first, List<String> texts) {
        for (int i = 0; i < texts.size(); i++) {
            lines.add(new Line(mark, file.path(), first + i, texts.get(i)));
        }
    }

    /** The first lines of the diff, as text. */
    public static List<String> start(Commit commit, int most) {
        return Lists.transform(excerpt(commit, most, List.of()), Line::toString);
    }

    /** The first lines of the diff, with long ones cut short. Those to keep are there whole, with their neighbours, wherever they lie. */
    public static List<Line> excerpt(Commit commit, int most, Collection<Line> kept) {
        List<Line> all = of(commit);
        BitSet shown = new BitSet();
        shown.set(0, Math.min(most, all.size()));
        for (int i = 0, file = 0, hunk = 0; i < all.size(); i++) {
            file = all.get(i).mark() == Mark.FILE ? i : file;
            hunk = all.get(i).mark() == Mark.HUNK ? i : hunk;
            if (kept.contains(all.get(i))) {
                shown.set(file);
                shown.set(hunk);
                shown.set(Math.max(file, i - AROUND_KEPT), Math.min(all.size(), i + AROUND_KEPT + 1));
            }
        }
        List<Line> lines = new ArrayList<>();
        for (int i = shown.nextSetBit(0); i >= 0; i = shown.nextSetBit(i + 1)) {
            Line line = all.get(i);
            String text = kept.contains(line) ? line.text() : Text.shortened(line.text(), WIDTH);
            lines.add(new Line(line.mark(), line.path(), line.number(), text));
            if (!shown.get(i + 1) && i + 1 < all.size()) {
                lines.add(new Line(Mark.HUNK, line.path(), 0, "lines are left out here; see git show " + commit.id()));
            }
        }
        return lines;
    }
}
