package fixtrace.rank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Collections2;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

class RankTest {
    private static final List<ToDoubleFunction<Rank>> MEASURES =
            List.of(rank -> rank.within(1), rank -> rank.within(5), rank -> rank.within(10), Rank::reciprocal);
    private static final List<String> WORDS = List.of("a", "bb", "cccc", "dd", "eeee", "f", "gggg");

    @Test
    void theBestComeFirstAndTheEarlierWinsATie() {
        double[] scores = {-1, 5, Double.NaN, 9, 5, 7, 5};
        BitSet among = new BitSet();
        among.set(0, 7);
        among.clear(3);

        assertThat(Pick.top(3, among, i -> scores[i])).containsExactly(5, 1, 4);
        assertThat(Pick.top(9, among, i -> scores[i])).containsExactly(5, 1, 4, 6, 0);
        assertThat(Pick.top(0, among, i -> scores[i])).isEmpty();
    }

    @Test
    void aShortlistIsTheUnionOfItsPicksInTheOrderOfTheThings() {
        Pick longest = Pick.best(2, WORDS.size(), i -> WORDS.get(i).length());
        Pick even = Pick.first(3, i -> WORDS.get(i).length() % 2 == 0);

        assertThat(longest.or(even).from(WORDS)).containsExactly("bb", "cccc", "dd", "eeee");
    }

    @Test
    void rivalsAreComparedByLeadRankAndShare() {
        Rivals rivals = new Rivals(List.of(2.0, 8.0, 2.0, 6.0), merit -> merit);

        assertThat(List.of(rivals.lead(0), rivals.lead(1), rivals.lead(3))).containsExactly(-6.0, 2.0, -2.0);
        assertThat(List.of(rivals.rank(0), rivals.rank(1), rivals.rank(2))).containsExactly(3, 1, 3);
        assertThat(rivals.shareOfBest(3)).isEqualTo(0.75);
        assertThat(new Rivals(List.of(3.0, 3.0), merit -> merit).lead(0)).isZero();
        assertThat(new Rivals(List.of(3.0), merit -> merit).lead(0)).isEqualTo(3);
        assertThat(new Rivals(List.of(0.0), merit -> merit).shareOfBest(0)).isZero();
    }

    @Test
    void aMeritIsComputedOnceForAllCandidates() {
        AtomicInteger calls = new AtomicInteger();

        for (var candidate : new Shortlist<>("query", WORDS).candidates()) {
            Rivals lengths = candidate.rivals("length", word -> calls.incrementAndGet() > 0 ? word.length() : 0);
            assertThat(lengths.merit(candidate.position()))
                    .isEqualTo(candidate.item().length());
        }

        assertThat(calls).hasValue(WORDS.size());
    }

    @Test
    void theBestPlacedRightAnswerCounts() {
        Rank rank = Rank.inOrder(WORDS, word -> word.length() == 4);

        assertThat(rank.within(1)).isZero();
        assertThat(rank.within(5)).isOne();
        assertThat(rank.reciprocal()).isEqualTo(1.0 / 3);
    }

    @Test
    void aMissFailsEveryMeasure() {
        assertThat(Rank.inOrder(WORDS, "z"::equals)).isEqualTo(Rank.MISSED);
        assertThat(Rank.byScore(WORDS, String::length, "z"::equals)).isEqualTo(Rank.MISSED);
        assertThat(MEASURES).allMatch(measure -> measure.applyAsDouble(Rank.MISSED) == 0);
    }

    @Test
    void aTieCountsAsTheMeanOverAllItsOrders() {
        List<String> tied = List.of("r1", "w1", "w2", "r2", "w3", "w4");
        List<String> all = List.of("r", "r1", "w1", "w2", "www", "r2", "w3", "w4");
        Rank rank = Rank.byScore(all, String::length, word -> word.startsWith("r"));

        for (ToDoubleFunction<Rank> measure : MEASURES) {
            double mean = Collections2.permutations(tied).stream()
                    .map(order -> Rank.inOrder(order, word -> word.startsWith("r")))
                    .mapToDouble(among -> measure.applyAsDouble(new Rank(among.ahead() + 1, among.chances())))
                    .average()
                    .orElseThrow();
            assertThat(measure.applyAsDouble(rank)).isCloseTo(mean, within(1e-12));
        }
    }
}
