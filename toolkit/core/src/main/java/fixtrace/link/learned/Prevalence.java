package fixtrace.link.learned;

import fixtrace.model.Link;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Corrects a calibrated linker's probabilities for how many of some commits have their issue in the pool at all. That
 * differs widely between projects. It is estimated from the scores themselves, by expectation maximisation.
 */
public final class Prevalence {
    /** Half of the training queries are shown twice, once without their issue. */
    private static final double IN_TRAINING = 2.0 / 3;
    /** The training share counts as this many commits, so that a few commits move the estimate little. */
    private static final double PRIOR_COMMITS = 20;

    private static final int ITERATIONS = 200;

    private Prevalence() {}

    /** Whether a calibrated ranking's best issue is likelier to be right than that none of them is. */
    public static boolean favoursLink(List<Link> ranking) {
        return !ranking.isEmpty() && ranking.get(0).score() >= 1 - present(ranking);
    }

    private static double present(List<Link> ranking) {
        return Math.min(1, ranking.stream().mapToDouble(Link::score).sum());
    }

    public static List<List<Link>> adjusted(List<List<Link>> rankings) {
        double[] present = rankings.stream().mapToDouble(Prevalence::present).toArray();
        double share = estimatedShare(present);
        List<List<Link>> adjusted = new ArrayList<>();
        for (List<Link> ranking : rankings) {
            double factor = factor(present(ranking), share);
            adjusted.add(ranking.stream()
                    .map(link -> new Link(link.issue(), link.score() * factor))
                    .toList());
        }
        return adjusted;
    }

    private static double estimatedShare(double[] present) {
        double share = IN_TRAINING;
        for (int i = 0; i < ITERATIONS; i++) {
            double assumed = share;
            double expected = Arrays.stream(present)
                    .map(own -> own * factor(own, assumed))
                    .sum();
            share = (expected + PRIOR_COMMITS * IN_TRAINING) / (present.length + PRIOR_COMMITS);
        }
        return share;
    }

    /** By Bayes' rule, what a commit's probabilities are multiplied by if the share is not the one in training. */
    private static double factor(double present, double share) {
        double up = share / IN_TRAINING;
        return up / (up * present + (1 - share) / (1 - IN_TRAINING) * (1 - present));
    }
}
