package fixtrace.experiment.task;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.Samples;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.learn.Example;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class ConfoundsTest {
    /** Every fourth of 200 rows is a fix. */
    private static List<String> found(IntUnaryOperator day, IntUnaryOperator project, IntPredicate merge) {
        List<Example> rows = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            String repo = "repo" + project.applyAsInt(i);
            Instant time = Samples.START.plus(Duration.ofDays(day.applyAsInt(i)));
            rows.add(new Example(
                    repo,
                    List.of("c" + i),
                    repo,
                    i % 4 == 0,
                    time,
                    1,
                    i,
                    merge.test(i) ? Set.of(LabelledCommit.MERGE) : Set.of()));
        }
        return Confounds.in("mine", rows);
    }

    @Test
    void soundLabelsGetNoWarning() {
        assertThat(found(i -> i, i -> i % 5, i -> i < 20)).isEmpty();
    }

    @Test
    void eachConfoundIsNamed() {
        assertThat(found(i -> i, i -> i % 5, i -> i % 8 == 0))
                .singleElement()
                .asString()
                .contains("being a merge: 50% of the positives");
        assertThat(found(i -> i % 4 == 0 ? i : 1000 + i, i -> i % 5, i -> false))
                .singleElement()
                .asString()
                .contains("the date");
        assertThat(found(i -> i, i -> i % 2, i -> false))
                .singleElement()
                .asString()
                .contains("the repository");
    }
}
