package fixtrace.text;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import java.util.ArrayList;
import java.util.List;

/** A commit's changes as lines to show. */
public final class Diffs {
    private static final int WIDTH = 240;

    private Diffs() {}

    /** The first lines of the diff. A change that is known by its words alone shows those. */
    public static List<String> start(Commit commit, int most) {
        List<String> lines = new ArrayList<>();
        for (FileChange file : commit.files()) {
            lines.add("# " + file.path());
            if (!file.hasLines()) {
                lines.addAll(List.of("-" + file.removed(), "+" + file.added()));
            }
            for (Hunk hunk : file.hasLines() && lines.size() <= most ? file.hunks() : List.<Hunk>of()) {
                lines.add(("@@ -" + hunk.oldStart() + " +" + hunk.newStart() + " " + hunk.heading()).strip());
                hunk.removed().forEach(line -> lines.add("-" + line));
                hunk.added().forEach(line -> lines.add("+" + line));
            }
        }
        List<String> shown = new ArrayList<>();
        Iterables.limit(lines, most).forEach(line -> shown.add(Ascii.truncate(line, WIDTH, "...")));
        if (lines.size() > most) {
            shown.add("@@ the rest is left out; see git show " + commit.id());
        }
        return shown;
    }
}
