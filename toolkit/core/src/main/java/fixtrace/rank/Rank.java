package fixtrace.rank;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * Where a query's best-placed right answer stands.
 *
 * @param ahead how many wrong candidates are surely before it
 * @param chances for each place after those, the chance that it stands there; several if it ties with wrong candidates
 */
public record Rank(int ahead, List<Double> chances) {
    /** No right answer is among the candidates. It has no place, so every measure counts it as a failure. */
    public static final Rank MISSED = new Rank(0, List.of());

    /** In a ranking, best first, that has settled its own ties. */
    public static <C> Rank inOrder(List<C> ranking, Predicate<C> right) {
        int ahead = Iterables.indexOf(ranking, right::test);
        return ahead < 0 ? MISSED : new Rank(ahead, List.of(1.0));
    }

    /** Among candidates with scores. Each order of those that tie is equally likely, so their order here gains nothing. */
    public static <C> Rank byScore(Collection<C> candidates, ToDoubleFunction<C> score, Predicate<C> right) {
        if (candidates.stream().noneMatch(right)) {
            return MISSED;
        }
        double best = candidates.stream().filter(right).mapToDouble(score).max().orElseThrow();
        int ahead = 0;
        int tied = 0;
        int tiedAndRight = 0;
        for (C candidate : candidates) {
            double own = score.applyAsDouble(candidate);
            ahead += own > best ? 1 : 0;
            tied += own == best ? 1 : 0;
            tiedAndRight += own == best && right.test(candidate) ? 1 : 0;
        }
        List<Double> chances = new ArrayList<>();
        double noneSoFar = 1;
        for (int left = tied; left >= tiedAndRight; left--) {
            double here = noneSoFar * tiedAndRight / left;
            chances.add(here);
            noneSoFar -= here;
        }
        return new Rank(ahead, chances);
    }

    public boolean isMissed() {
        return chances.isEmpty();
    }

    /** The chance that it is among the first so many. */
    public double within(int places) {
        return chances.stream()
                .limit(Math.max(0, places - ahead))
                .mapToDouble(Double::doubleValue)
                .sum();
    }

    /** The expected value of 1 over its place. */
    public double reciprocal() {
        double sum = 0;
        for (int i = 0; i < chances.size(); i++) {
            sum += chances.get(i) / (ahead + 1 + i);
        }
        return sum;
    }
}
