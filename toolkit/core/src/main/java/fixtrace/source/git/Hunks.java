package fixtrace.source.git;

import com.google.common.base.Ascii;
import fixtrace.model.Hunk;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;

/** Cuts the difference of two texts into hunks, each with what surrounds it. */
final class Hunks {
    /** As in git's diffs. */
    private static final int CONTEXT = 3;
    /** Bounds the work for each hunk, and the length of what is kept of generated code. */
    private static final int FURTHEST_HEADING = 400;

    private static final int LONGEST_HEADING = 200;

    private static final Pattern CONTROL = Pattern.compile(
            "(?:if|else|elif|elsif|unless|for|foreach|while|until|do|loop|switch|match|case|when|default|select|try|catch|except|rescue|finally|ensure|with|begin|return|throw|raise|assert|synchronized ?\\()(?:\\b|(?<=\\())");
    private static final Pattern DEFINITION = Pattern.compile(
            "\\b(?:def|fn|func|function|sub|class|struct|impl|interface|enum|module|trait)\\b|^[\\w<>\\[\\],:*&~? ]++\\([^;]*+$|=> ?\\{$");

    static List<Hunk> between(RawText before, RawText after) {
        List<Edit> edits = new HistogramDiff().diff(Lines.COMPARATOR, before, after);
        List<Hunk> hunks = new ArrayList<>();
        for (int i = 0; i < edits.size(); i++) {
            Edit edit = edits.get(i);
            int top = Math.max(
                    edit.getBeginB() - CONTEXT, i == 0 ? 0 : edits.get(i - 1).getEndB());
            int bottom = Math.min(
                    edit.getEndB() + CONTEXT,
                    i + 1 == edits.size() ? after.size() : edits.get(i + 1).getBeginB());
            hunks.add(new Hunk(
                    edit.getBeginA() + Math.min(1, edit.getLengthA()),
                    lines(before, edit.getBeginA(), edit.getEndA()),
                    edit.getBeginB() + Math.min(1, edit.getLengthB()),
                    lines(after, edit.getBeginB(), edit.getEndB()),
                    lines(after, top, edit.getBeginB()),
                    lines(after, edit.getEndB(), bottom),
                    edit.getLengthB() > 0
                            ? heading(after, edit.getBeginB(), edit.getEndB())
                            : heading(before, edit.getBeginA(), edit.getEndA())));
        }
        return hunks;
    }

    /** Walks up through ever shallower lines to the first that reads like a definition. */
    private static String heading(RawText text, int from, int to) {
        int depth = Integer.MAX_VALUE;
        for (int line = from; line < to && depth == Integer.MAX_VALUE; line++) {
            depth = indent(text, line);
        }
        for (int line = from - 1; line >= Math.max(0, from - FURTHEST_HEADING) && depth > 0; line--) {
            if (indent(text, line) < depth) {
                String code = Ascii.truncate(text.getString(line).strip(), LONGEST_HEADING, "");
                boolean opensBlock = !code.isEmpty() && Character.isJavaIdentifierStart(code.charAt(0));
                if (opensBlock
                        && !CONTROL.matcher(code).lookingAt()
                        && DEFINITION.matcher(code).find()) {
                    return code;
                }
                // A lone brace, a comment or a label says nothing of the depth.
                depth = opensBlock && !(code.endsWith(":") && !code.contains(" ")) ? indent(text, line) : depth;
            }
        }
        return "";
    }

    /** The width of a line's leading white space; the largest integer for a blank line. */
    private static int indent(RawText text, int line) {
        ByteBuffer bytes = text.getRawString(line);
        for (int width = 0; bytes.hasRemaining(); ) {
            byte next = bytes.get();
            if (next != ' ' && next != '\t') {
                return width;
            }
            width += next == '\t' ? 4 : 1;
        }
        return Integer.MAX_VALUE;
    }

    private static List<String> lines(RawText text, int from, int to) {
        String[] lines = new String[to - from];
        Arrays.setAll(lines, i -> text.getString(from + i));
        return List.of(lines);
    }
}
