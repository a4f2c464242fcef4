package fixtrace.supbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fixtrace.Samples;
import fixtrace.learn.Learner;
import fixtrace.learn.Learners;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.ViewColumn;
import fixtrace.model.InputException;
import fixtrace.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The three distinct messages give "engine" the IDF e = ln(4/3) + 1, and each other word c = ln 2 + 1. So the two with an engine
 * have the cosine r = e * e / (e * e + c * c) = 0.36645. The axes are their sum, the rose's message, and their difference, with the
 * eigenvalues 1 + r, 1 and 1 - r.
 */
class LsaTest {
    private static final Rows TRAINING = Samples.rows(
            "10", words("fix-words", "car engine", "rose petal"), words("child-words", "truck engine", "car engine"));

    private static ViewColumn words(String view, String... messages) {
        return new ViewColumn(
                view,
                Stream.of(messages)
                        .map(message -> Optional.of(Words.count(message).hashed()))
                        .toList());
    }

    /** Its score is the cosine, plus any other views. */
    private static Learner lsa(int dimensions) {
        return Learners.named("lsa")
                .with("dimensions", dimensions)
                .with("learner", "total")
                .get();
    }

    private static Row pair(String fix, String child) {
        return new Row(List.of(words("fix-words", fix), words("child-words", child)), 0);
    }

    @ParameterizedTest
    @CsvSource({
        "2, car, truck, 1",
        "2, car, rose, 0",
        "2, rose, petal, 1",
        "1, rose, petal, 0",
        "3, car engine, truck engine, 0.36645",
        "3, car, truck, -0.36645",
        "100, car, truck, -0.36645",
        "2, bicycle, bicycle, 0",
        "2, '', car, 0"
    })
    void theCosineIsTakenInTheStrongestDimensionsOfTheTrainingMessages(
            int dimensions, String fix, String child, double cosine) {
        assertThat(TRAINING.fit(lsa(dimensions)).score(pair(fix, child))).isCloseTo(cosine, within(1e-4));
    }

    @Test
    void aTestedMessageShapesNoDimension() {
        Rows all = Samples.rows(
                "11", words("fix-words", "car engine", "rose petal"), words("child-words", "truck engine", "rose"));

        assertThat(all.subset(new int[] {0}).fit(lsa(2)).score(all.row(1))).isZero();
        assertThat(all.fit(lsa(2)).score(all.row(1))).isCloseTo(1, within(1e-6));
    }

    @Test
    void otherViewsPassThroughEvenIfNoMessageHasAWord() {
        Rows rows = Samples.rows("1", words("fix-words", ""), words("child-words", ""), Samples.column("D1", 7));
        Model model = rows.fit(lsa(2));

        assertThat(model.score(rows.row(0))).isEqualTo(7);
        assertThat(model.threshold()).isZero();
    }

    @Test
    void aSystemWithoutTheWordsIsToldWhichViewItLacks() {
        assertThatThrownBy(() -> TRAINING.only("fix-words").fit(lsa(2)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("'child-words'");
    }
}
