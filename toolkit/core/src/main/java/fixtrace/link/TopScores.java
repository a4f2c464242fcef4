package fixtrace.link;

import fixtrace.model.Issue;
import fixtrace.model.Link;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The highest positive scores of those offered, best first. The earlier offer wins a tie. */
final class TopScores {
    private final int[] positions;
    private final double[] scores;
    private int size;

    /** What an offer must exceed. */
    private double lowest;

    TopScores(int count) {
        positions = new int[count];
        scores = new double[count];
    }

    void offer(int position, double score) {
        if (score > lowest) {
            size = Math.min(size + 1, scores.length);
            int at = size - 1;
            for (; at > 0 && scores[at - 1] < score; at--) {
                positions[at] = positions[at - 1];
                scores[at] = scores[at - 1];
            }
            positions[at] = position;
            scores[at] = score;
            lowest = scores[scores.length - 1];
        }
    }

    int[] positions() {
        return Arrays.copyOf(positions, size);
    }

    List<Link> links(List<Issue> issues) {
        return IntStream.range(0, size)
                .mapToObj(i -> new Link(issues.get(positions[i]).key(), scores[i]))
                .toList();
    }
}
