package fixtrace.learn.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fixtrace.Samples;
import fixtrace.learn.Learner;
import fixtrace.learn.Learners;
import fixtrace.learn.Rows;
import fixtrace.learn.system.BuiltInCombiners.Committee;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EnsemblesTest {
    @Test
    void theMeanAveragesItsMembers() {
        Rows rows = Samples.rows("10", Samples.column("x", 1, 0));
        Learner mean =
                new Committee(List.of(training -> row -> 0.2, training -> row -> row.value("x")), Committee.Rule.MEAN);
        assertThat(rows.inSample(mean)).containsExactly(new double[] {0.6, 0.1}, within(1e-9));
    }

    @Test
    void onlyOutOfFoldStackingSeesThroughAMemberThatMemorises() {
        Learner memoriser = rows -> row -> IntStream.range(0, rows.size())
                        .anyMatch(i -> rows.label(i) && rows.row(i).value("id") == row.value("id"))
                ? 1
                : 0;
        Rows rows = Samples.rows(
                "10".repeat(10),
                Samples.column(
                        "id", IntStream.rangeClosed(1, 20).asDoubleStream().toArray()));
        Learner meta = Learners.named("logistic").with("c", 100).get();
        List<Stack.Input> inputs = List.of(new Stack.Input("m", List.of("id"), memoriser));

        assertThat(rows.inSample(new Stack(inputs, meta, false, Optional.empty()))[0])
                .isGreaterThan(0.95);
        assertThat(rows.inSample(new Stack(inputs, meta, true, Optional.empty()))[0])
                .isCloseTo(0.5, within(1e-3));
    }
}
