package fixtrace.learn.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.Samples;
import fixtrace.io.YamlFile;
import fixtrace.learn.Combiner;
import fixtrace.learn.Learners;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The message tells nothing. Fixes are released soon (1), and other commits late (9). One in five of those is not released yet. */
class InContextTest {
    private static final int SIZE = 1000;
    private static final double SOON = 1;
    private static final double LATE = 9;
    private static final double NOT_YET = Double.NaN;

    private static final Rows ROWS = Samples.rows(
            "10".repeat(SIZE / 2),
            Samples.column(
                    "message", IntStream.range(0, SIZE).mapToDouble(i -> 1).toArray()),
            Samples.column(
                    "released",
                    IntStream.range(0, SIZE)
                            .mapToDouble(i -> i % 2 == 0 ? SOON : i % 10 == 1 ? NOT_YET : LATE)
                            .toArray()));

    private static Model fitted(String settings, Rows rows) {
        return rows.fit(Combiner.KIND
                .read(YamlFile.parse("{use: in-context, " + settings + "}"))
                .get()
                .combine(rows.views(), Learners.named("total").get()));
    }

    private static Row released(double days) {
        return new Row(List.of(Samples.column("message", 1), Samples.column("released", days)), 0);
    }

    @Test
    void aRowWithoutContextStandsBetweenTheGoodAndTheBad() {
        Model model = fitted("context: [released], hidden: 0.5", ROWS);

        assertThat(model.score(released(SOON))).isGreaterThan(2);
        assertThat(model.score(released(NOT_YET))).isBetween(-0.5, 0.5);
        assertThat(model.score(released(LATE))).isLessThan(-2);
    }

    @Test
    void withNothingHiddenItWouldCountAgainstARowThatItIsNew() {
        assertThat(fitted("context: [released], hidden: 0", ROWS).score(released(NOT_YET)))
                .isLessThan(-2);
    }

    @Test
    void aKeptFirstScoreGivesTheSameScore() {
        Model model = fitted("context: [released]", ROWS);
        TwoSteps steps = TwoSteps.of(model);
        double first = steps.first().score(released(LATE).only("message"));

        assertThat(steps.corrected(first, released(SOON).only("released"))).isEqualTo(model.score(released(SOON)));
    }

    @Test
    void withoutAnyViewOfContextItIsTheFirstStep() {
        Row row = released(SOON).only("message");

        assertThat(fitted("context: [released]", ROWS.only("message")).score(row))
                .isEqualTo(1);
    }

    @Test
    void contextAloneOrMisspeltIsRefused() {
        assertThatThrownBy(() -> fitted("context: [released]", ROWS.only("released")))
                .hasMessageContaining("Add a view");
        assertThatThrownBy(() -> fitted("context: [relased]", ROWS)).hasMessageContaining("Did you mean 'released'?");
    }
}
