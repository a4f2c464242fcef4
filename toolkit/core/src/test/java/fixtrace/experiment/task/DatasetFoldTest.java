package fixtrace.experiment.task;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.Samples;
import fixtrace.learn.Example;
import fixtrace.learn.Splits;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DatasetFoldTest {
    /** Rows 2k and 2k + 1 are twins. */
    private static final List<Example> EXAMPLES = IntStream.range(0, 12)
            .mapToObj(i -> new Example("shop", List.of("c" + i), "shop", true, Samples.START, 1, i / 2, Set.of()))
            .toList();

    @Test
    void shuffledFoldsPartTwinsButResamplingDoesNot() {
        DatasetFold fold = DatasetFold.of(
                        Splits.random(2), 1, EXAMPLES, IntStream.range(0, 12).toArray())
                .get(0);

        assertThat(fold.groups().intStream().distinct()).hasSize(12);
        assertThat(fold.units().toIntArray()).containsExactly(0, 0, 2, 2, 4, 4, 6, 6, 8, 8, 10, 10);
    }

    @Test
    void aDatasetCannotAddATestedRowOrItsTwin() {
        DatasetFold fold = DatasetFold.of(Splits.named("within-project"), 1, EXAMPLES, new int[] {0, 2})
                .get(0);

        assertThat(fold.allowed(new int[] {0, 1, 3, 4, 5}, EXAMPLES)).containsExactly(4, 5);
    }
}
