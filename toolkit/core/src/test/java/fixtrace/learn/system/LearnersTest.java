package fixtrace.learn.system;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.base.Splitter;
import fixtrace.Samples;
import fixtrace.learn.Combiners;
import fixtrace.learn.Counts;
import fixtrace.learn.Learner;
import fixtrace.learn.Learners;
import fixtrace.learn.Model;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.ViewColumn;
import fixtrace.model.InputException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LearnersTest {
    private static final Learner SVM =
            Learners.named("svm").with("tolerance", 1e-6).get();
    /** Its score is the value of the row's only view. */
    private static final Learner ECHO = rows -> row -> row.value(row.views().get(0));

    @ParameterizedTest
    @ValueSource(strings = {"1100", "0011"})
    void theSvmFindsTheWidestMarginWhicheverClassComesFirst(String labels) {
        int sign = labels.startsWith("1") ? 1 : -1;
        Rows rows = Samples.rows(labels, Samples.column("x", 2 * sign, 4 * sign, -2 * sign, -4 * sign));
        assertThat(rows.inSample(SVM)).containsExactly(new double[] {sign, 2 * sign, -sign, -2 * sign}, within(1e-4));
    }

    @Test
    void logisticRegressionAgreesWithScikitLearn() {
        Rows rows = Samples.rows(
                "110100",
                Samples.column("a", .9, .8, .7, .4, .2, .1),
                Samples.column("constant", 3, 3, 3, 3, 3, 3),
                Samples.column("b", .5, .9, .1, .8, .3, 0));
        assertThat(rows.inSample(Learners.named("logistic").get()))
                .containsExactly(new double[] {0.55431, 0.61600, 0.45800, 0.55528, 0.44051, 0.37590}, within(1e-4));
    }

    @Test
    void aMissingViewGetsTheMeanOutputOfTheRowsThatHaveIt() {
        Rows rows = Samples.rows("1010", Samples.column("issue", 0.9, 0.1, Double.NaN, 0.2));
        assertThat(rows.inSample(new MeanImputation("issue", ECHO)))
                .containsExactly(new double[] {0.9, 0.1, 0.4, 0.2}, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"or, true true false", "vote, true false false"})
    void committeesFollowTheirRule(String rule, String expected) {
        Rows rows = Samples.rows(
                "110", Samples.column("a", .6, 1, .4), Samples.column("b", .6, .4, .4), Samples.column("c", 0, .4, .4));
        Model model = rows.fit(Combiners.named(rule).get().combine(rows.views(), ECHO));
        assertThat(IntStream.range(0, 3)
                        .mapToObj(i -> "" + model.predict(rows.row(i)))
                        .collect(joining(" ")))
                .isEqualTo(expected);
    }

    @Test
    void plattScalingGivesTheShareOfPositivesAtEachScore() {
        Rows rows = Samples.rows("11101000", Samples.column("x", 5, 5, 5, 5, -1, -1, -1, -1));
        assertThat(rows.inSample(new Platt(ECHO, false)))
                .containsExactly(new double[] {.75, .75, .75, .75, .25, .25, .25, .25}, within(1e-3));
    }

    @Test
    void aFewHugeMarginsOnTheWrongSideDoNotRuinCalibration() {
        Rows rows = Samples.rows(
                "111100000000" + "10", Samples.column("x", 2, 2, 2, 2, -1, -1, -1, -1, -1, -1, -1, -1, -900, 700));

        assertThat(rows.inSample(new Platt(ECHO, false))[0]).isLessThan(0.5);
        assertThat(rows.inSample(new Platt(ECHO, true))[0]).isCloseTo(0.8, within(0.03));
    }

    @Test
    void systemsOfOneFoldShareTheirFits() {
        AtomicInteger fits = new AtomicInteger();
        Learner counted = rows -> {
            fits.incrementAndGet();
            return ECHO.fit(rows);
        };
        Rows rows = Samples.rows(
                "10".repeat(10),
                Samples.column("a", new Random(1).doubles(20).toArray()),
                Samples.column("b", new Random(2).doubles(20).toArray()));
        rows.fit(Combiners.named("stack").get().combine(rows.views(), counted));
        assertThat(fits).hasValue(2 * (5 + 1));
        Stream.of("or", "mean", "vote")
                .forEach(name -> rows.fit(Combiners.named(name).get().combine(rows.views(), counted)));
        rows.only(List.of("a"))
                .fit(Combiners.named("stack").with("out-of-fold", true).get().combine(List.of("a"), counted));
        assertThat(fits).hasValue(2 * (5 + 1));
    }

    @Test
    void theVocabularyKeepsTermsThatAreFrequentOrWeightyInTraining() {
        Rows rows = Samples.rows(
                "10",
                new ViewColumn("words", List.of(vector("a a a a a a a a a a b"), vector("b c c c c c c c c c c"))));
        assertThat(new Vocabulary(Map.of("words", 2), Map.of(), 0)
                        .fit("words", rows)
                        .orElseThrow()
                        .apply(vector("a b b d").orElseThrow()))
                .isEqualTo(vector("b b").orElseThrow());
        assertThat(new Vocabulary(Map.of(), Map.of("words", 0.1), 0)
                        .fit("words", rows)
                        .orElseThrow()
                        .apply(vector("a b c d").orElseThrow()))
                .isEqualTo(vector("a c").orElseThrow());
    }

    private static Optional<SparseVector> vector(String words) {
        return Optional.of(Counts.of(Splitter.on(' ').split(words)).hashed());
    }

    @Test
    void oneClassIsRefused() {
        assertThatThrownBy(() -> Samples.rows("00", Samples.column("x", 1, 2)).fit(SVM))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("both classes");
    }
}
