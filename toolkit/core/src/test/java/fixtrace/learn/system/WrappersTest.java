package fixtrace.learn.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fixtrace.Samples;
import fixtrace.eval.Measure;
import fixtrace.learn.FeatureIndex;
import fixtrace.learn.Learner;
import fixtrace.learn.Learners;
import fixtrace.learn.Model;
import fixtrace.learn.Rows;
import fixtrace.model.InputException;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weka.core.Instances;

class WrappersTest {
    private static final Learner ECHO = rows -> row -> row.value("x");
    private static final Rows ROWS =
            Samples.rows("1111100000", Samples.column("x", 19, 18, 17, 16, 15, 14, 13, 12, 11, 10));

    @Test
    void theBestThresholdLiesBetweenTheClasses() {
        assertThat(ROWS.fit(new BestThreshold(ECHO)).threshold()).isEqualTo(14.5);
    }

    @Test
    void aGivenThresholdChangesDecisionsAndNoScore() {
        Model model = ROWS.fit(Learner.KIND
                .named("threshold")
                .with("learner", "total")
                .with("at", 16)
                .get());

        assertThat(model.score(ROWS.row(3))).isEqualTo(16);
        assertThat(model.predict(ROWS.row(3))).isFalse();
        assertThat(model.predict(ROWS.row(2))).isTrue();
    }

    @Test
    void tuningPicksWhatWinsOnInnerFoldsNotOnTrainingRows() {
        Learner memoriser = rows -> row -> IntStream.range(0, rows.size())
                        .anyMatch(i -> rows.label(i) && rows.row(i).value("x") == row.value("x"))
                ? 1
                : 0;
        Learner nearlyRight = rows -> row -> row.value("x") > 15.5 ? 0.75 : 0;
        assertThat(ROWS.inSample(new Tuned(List.of(memoriser, nearlyRight), Measure.F1))[0])
                .isEqualTo(0.75);
    }

    @Test
    void tuningForARankingIgnoresTheScaleOfEachInnerModel() {
        Learner shifting = rows -> {
            double shift = 100
                    * IntStream.range(0, rows.size())
                            .mapToDouble(i -> Math.sin(rows.row(i).value("x")))
                            .sum();
            return row -> row.value("x") + shift;
        };
        Learner oneMiss = rows -> row -> row.value("x") == 15 ? 0 : row.value("x");

        assertThat(ROWS.inSample(new Tuned(List.of(oneMiss, shifting), Measure.AUC)))
                .isEqualTo(ROWS.inSample(shifting));
    }

    @Test
    void scalingUsesTheTrainingRange() {
        Model model = ROWS.fit(Learners.named("scaled")
                .with("learner", Learner.KIND.adHoc("echo", ECHO))
                .get());
        assertThat(model.score(Samples.rows("1", Samples.column("x", 28)).row(0)))
                .isCloseTo(2, within(1e-6));
        assertThat(model.score(ROWS.row(9))).isZero();
    }

    @ParameterizedTest
    @CsvSource({"trees.J48, -M 1", "weka.classifiers.bayes.NaiveBayes, ''", "functions.SMO, -C 10"})
    void wekaClassifiersRunByName(String name, String options) {
        Model model = ROWS.fit(Learners.weka(name, options).get());
        assertThat(List.of(model.predict(ROWS.row(0)), model.predict(ROWS.row(9))))
                .containsExactly(true, false);
    }

    @ParameterizedTest
    @CsvSource({
        "trees.J49, '', cannot make",
        "trees.J48, -nonsense, Illegal options",
        "meta.Bagging, -W SerializedClassifier, not allowed"
    })
    void aWrongWekaClassifierIsRefused(String name, String options, String message) {
        assertThatThrownBy(() -> Learners.weka(name, options).get())
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void exportsHoldEveryValueAndLabel() throws IOException {
        Rows rows = Samples.rows("10", Samples.column("a", 0.5, 0), Samples.column("b", 2, 3));
        StringWriter libsvm = new StringWriter();
        FeatureIndex.writeLibsvm(rows, libsvm);
        assertThat(libsvm).hasToString("+1 1:0.5 2:2.0\n-1 2:3.0\n");
        StringWriter arff = new StringWriter();
        WekaData.writeArff(rows, arff);
        var read = new Instances(new StringReader(arff.toString()));
        assertThat(read.stream()
                        .map(instance -> instance.value(0) + " " + instance.value(1) + " " + instance.stringValue(2)))
                .containsExactly("0.5 2.0 true", "0.0 3.0 false");
    }
}
