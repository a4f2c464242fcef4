package fixtrace.learn.system;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.Samples;
import fixtrace.learn.Learners;
import fixtrace.learn.Rows;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TfIdfTest {
    @ParameterizedTest
    @ValueSource(doubles = {1, -1, 0.001})
    void aViewOfOneNumberKeepsItsOrder(double unit) {
        double[] sizes =
                IntStream.rangeClosed(1, 20).mapToDouble(size -> unit * size).toArray();
        Rows rows = Samples.rows("0".repeat(10) + "1".repeat(10), Samples.column("size", sizes));

        assertThat(rows.inSample(Learners.named("tfidf").get())).isSorted().doesNotHaveDuplicates();
    }
}
