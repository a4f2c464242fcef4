package fixtrace.source.git;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.BiPredicate;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;

/** A file's lines. Carriage returns are dropped, so a commit that only converts line ends changes no line. */
final class Lines extends RawText {
    static final Lines NONE = of("", new byte[0]);

    /** JGit looks for the common start and end of two files byte by byte, which is a sixth of a scan. This does so by blocks. */
    static final RawTextComparator COMPARATOR = new RawTextComparator() {
        @Override
        public boolean equals(RawText a, int lineOfA, RawText b, int lineOfB) {
            return ((Lines) a).same(lineOfA, (Lines) b, lineOfB, 1);
        }

        @Override
        protected int hashRegion(byte[] raw, int from, int to) {
            int hash = 5381; // as in JGit's default, on which its choice among equally short diffs depends
            for (int at = from; at < to; at++) {
                hash = 33 * hash + (raw[at] & 0xff);
            }
            return hash;
        }

        @Override
        public Edit reduceCommonStartEnd(RawText first, RawText second, Edit edit) {
            Lines a = (Lines) first;
            Lines b = (Lines) second;
            int most = Math.min(edit.getLengthA(), edit.getLengthB());
            int start = longestRun(
                    most, (done, count) -> a.same(edit.getBeginA() + done, b, edit.getBeginB() + done, count));
            int end = longestRun(
                    most - start,
                    (done, count) -> a.same(edit.getEndA() - done - count, b, edit.getEndB() - done - count, count));
            return new Edit(
                    edit.getBeginA() + start, edit.getEndA() - end, edit.getBeginB() + start, edit.getEndB() - end);
        }
    };

    private static final int BLOCK = 64;

    private Lines(byte[] bytes, org.eclipse.jgit.util.IntList starts) {
        super(bytes, starts);
    }

    /** @param text the bytes as Latin-1, since a string's searches use vector instructions */
    static Lines of(String text, byte[] bytes) {
        String plain = text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n");
        var starts = new org.eclipse.jgit.util.IntList(plain.length() / 24 + 3);
        starts.add(Integer.MIN_VALUE); // JGit counts lines from 1
        for (int at = 0; at < plain.length(); ) {
            starts.add(at);
            int end = plain.indexOf('\n', at);
            at = end < 0 ? plain.length() : end + 1;
        }
        starts.add(plain.length());
        return new Lines(plain.length() == bytes.length ? bytes : plain.getBytes(StandardCharsets.ISO_8859_1), starts);
    }

    private boolean same(int line, Lines other, int otherLine, int count) {
        int start = lines.get(line + 1);
        int end = lines.get(line + 1 + count);
        int otherStart = other.lines.get(otherLine + 1);
        int otherEnd = other.lines.get(otherLine + 1 + count);
        return Arrays.equals(content, start, end, other.content, otherStart, otherEnd);
    }

    private static int longestRun(int most, BiPredicate<Integer, Integer> goesOn) {
        int done = 0;
        for (int count = BLOCK; count > 0; count /= 8) {
            while (done + count <= most && goesOn.test(done, count)) {
                done += count;
            }
        }
        return done;
    }
}
