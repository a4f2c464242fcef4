package fixtrace.rank;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** Of some positions, so many with the highest scores. The earlier wins a tie, and one whose score is NaN is never taken. */
public final class Best {
    private final int[] positions;
    private final double[] scores;
    private int size;

    public Best(int count, BitSet among, IntToDoubleFunction score) {
        positions = new int[count];
        scores = new double[count];
        Arrays.fill(scores, Double.NEGATIVE_INFINITY);
        // The positions are mostly a few long runs, so they are walked run by run.
        for (int from = among.nextSetBit(0); from >= 0 && count > 0; ) {
            int to = among.nextClearBit(from);
            for (int position = from; position < to; position++) {
                offer(position, score.applyAsDouble(position));
            }
            from = among.nextSetBit(to);
        }
    }

    private void offer(int position, double score) {
        if (score > scores[scores.length - 1]) {
            size = Math.min(size + 1, scores.length);
            int at = size - 1;
            for (; at > 0 && scores[at - 1] < score; at--) {
                positions[at] = positions[at - 1];
                scores[at] = scores[at - 1];
            }
            positions[at] = position;
            scores[at] = score;
        }
    }

    /** Best first. */
    public List<Integer> positions() {
        return Ints.asList(Arrays.copyOf(positions, size));
    }

    /** The score at a place among the {@link #positions}, from 0. */
    public double score(int place) {
        return scores[place];
    }
}
