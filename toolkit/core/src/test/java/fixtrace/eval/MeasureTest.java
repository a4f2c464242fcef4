package fixtrace.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values are those of scikit-learn and SciPy on the same inputs. */
class MeasureTest {
    private static final String LABELS = "1101001000";
    private static final double[] SCORES = {.9, .8, .8, .6, .6, .55, .4, .3, .3, .1};
    private static final double[] OTHER_SCORES = {.2, .9, .7, .3, .8, .1, .45, .6, .35, .55};

    private static List<Outcome> outcomes(double[] scores, int rowsPerGroup) {
        return IntStream.range(0, 10)
                .mapToObj(i -> new Outcome(
                        LABELS.charAt(i) == '1', scores[i] > 0.5, scores[i], i == 9 ? 91 : 1, i / rowsPerGroup))
                .toList();
    }

    private static Sample sample(double[] scores, int rowsPerGroup) {
        return new Sample(List.of(outcomes(scores, rowsPerGroup)));
    }

    @ParameterizedTest
    @CsvSource({
        "precision, 0.5",
        "recall, 0.75",
        "f1, 0.6",
        "mcc, 0.25",
        "auc, 0.7916666667",
        "ap, 0.7095238095",
        "n, 10",
        "tp, 3",
        "fp, 3",
        "fn, 1"
    })
    void measuresAgreeWithScikitLearn(String measure, double expected) {
        assertThat(sample(SCORES, 1).of(Measure.labelled(measure))).isCloseTo(expected, within(1e-9));
    }

    @Test
    void effortIsCountedInChangedLines() {
        // Five of the hundred lines are the first five rows, which hold three of the four positives.
        assertThat(sample(SCORES, 1).of(Measure.FOUND_AT_5)).isEqualTo(0.75);
        assertThat(sample(SCORES, 1).of(Measure.FOUND_AT_20)).isEqualTo(1);
    }

    @Test
    void theOrderOfTiedRowsEarnsNothing() {
        Outcomes tied = new Outcomes(IntStream.range(0, 100)
                .mapToObj(i -> new Outcome(i < 10, false, 0, 1, i))
                .toList());
        assertThat(Measure.FOUND_AT_20.of(tied)).isCloseTo(0.2, within(1e-9));
        assertThat(Measure.AUC.of(tied)).isEqualTo(0.5);
        assertThat(Measure.PRECISION.of(tied)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"f1, 1, 0.25", "f1, 2, 0.25", "auc, 1, 0.1875"})
    void thePermutationTestSwapsWholeGroupsAsScipyDoes(String measure, int rowsPerGroup, double p) {
        assertThat(Significance.permutation(
                                Measure.labelled(measure),
                                sample(SCORES, rowsPerGroup),
                                sample(OTHER_SCORES, rowsPerGroup))
                        .p())
                .isCloseTo(p, within(1e-9));
    }

    @Test
    void randomPermutationsApproachTheExactTest() {
        // Twenty groups, of which ten cannot change F1 whichever way they are swapped.
        List<Outcome> filler = IntStream.range(10, 20)
                .mapToObj(group -> new Outcome(false, false, 0, 1, group))
                .toList();
        Function<double[], Sample> padded = scores -> new Sample(List.of(
                Stream.concat(outcomes(scores, 1).stream(), filler.stream()).toList()));
        assertThat(Significance.permutation(Measure.F1, padded.apply(SCORES), padded.apply(OTHER_SCORES))
                        .p())
                .isCloseTo(
                        Significance.permutation(Measure.F1, sample(SCORES, 1), sample(OTHER_SCORES, 1))
                                .p(),
                        within(0.03));
    }

    @Test
    void theBootstrapAgreesWithScipyAndWidensForGroups() {
        IntFunction<Sample> recallOf70 = rowsPerGroup -> new Sample(List.of(IntStream.range(0, 400)
                .mapToObj(i -> new Outcome(true, i < 280, 0, 1, i / rowsPerGroup))
                .toList()));
        Bootstrap.Interval rows = Bootstrap.of(Measure.RECALL, recallOf70.apply(1));
        assertThat(new double[] {rows.low(), rows.high()}).containsExactly(new double[] {0.655, 0.745}, within(0.006));
        assertThat(Bootstrap.of(Measure.RECALL, recallOf70.apply(20)).low()).isLessThan(0.55);
        assertThat(Bootstrap.of(Measure.RECALL, recallOf70.apply(40)))
                .as("ten groups")
                .isEqualTo(Bootstrap.Interval.NONE);
    }

    @Test
    void foldsThatAreOneGroupEachDoNotDragTheIntervalDown() {
        Sample perfect = new Sample(IntStream.range(0, 20)
                .mapToObj(fold -> List.of(new Outcome(true, true, 1, 1, fold)))
                .toList());
        assertThat(Bootstrap.of(Measure.F1, perfect)).isEqualTo(new Bootstrap.Interval(1, 1));
    }

    private static List<Outcome> fold(String labels, double... scores) {
        return IntStream.range(0, scores.length)
                .mapToObj(i -> new Outcome(labels.charAt(i) == '1', false, scores[i], 1, i))
                .toList();
    }

    /** Each has a scale of its own, and the last two have one class. */
    private static final List<List<Outcome>> FOLDS = List.of(
            fold("1010", .9, .8, .7, .1), fold("10000", 20, 30, 20, 10, 5), fold("11", -1, -2), fold("00", 50, 60));

    @ParameterizedTest
    @CsvSource({"auc, 0.6875, 0.7083333333", "ap, 0.5833333333, 0.6666666667"})
    void aRankingIsTheMeanOverTheFoldsThatHaveBothClasses(String label, double plain, double byPositives) {
        Measure measure = Measure.labelled(label);

        assertThat(new Sample(FOLDS).of(measure)).isCloseTo(plain, within(1e-9));
        assertThat(new Sample(FOLDS, true).of(measure)).isCloseTo(byPositives, within(1e-9));
        assertThat(new Sample(FOLDS).leftOut(measure)).isEqualTo(2);
        assertThat(new Sample(FOLDS.subList(2, 4)).of(measure)).isNaN();
    }

    @Test
    void theAreaUnderTheMeanCurveIsTheMeanAveragePrecision() {
        assertThat(Outcomes.precisionByRecall(FOLDS, 7).values().stream()
                        .mapToDouble(precision -> precision / 7)
                        .sum())
                .isCloseTo(0.5833333333, within(1e-9));
    }

    @Test
    void mannWhitneyGivesThePapersValueForSixWinsOfSix() {
        assertThat(Significance.mannWhitney(new double[] {7, 8, 9, 10, 11, 11}, new double[] {1, 2, 3, 4, 5, 6})
                        .p())
                .isCloseTo(0.004998, within(1e-6));
        assertThat(Significance.mannWhitney(SCORES, OTHER_SCORES).p()).isCloseTo(0.7610583797, within(1e-9));
    }

    @Test
    void holmAndCliff() {
        assertThat(Significance.holm(new double[] {.01, .04, .03, .005}))
                .containsExactly(new double[] {.03, .06, .06, .02}, within(1e-12));
        assertThat(Significance.cliffsDelta(new double[] {2, 3}, new double[] {1, 3}))
                .isEqualTo(0.25);
    }
}
