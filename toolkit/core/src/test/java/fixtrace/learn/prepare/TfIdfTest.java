package fixtrace.learn.prepare;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.Samples;
import fixtrace.learn.Example;
import fixtrace.learn.Learners;
import fixtrace.learn.Rows;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TfIdfTest {
    @ParameterizedTest
    @ValueSource(doubles = {1, -1, 0.001})
    void aViewOfOneNumberKeepsItsOrder(double unit) {
        double[] sizes =
                IntStream.rangeClosed(1, 20).mapToDouble(size -> unit * size).toArray();
        List<Example> examples = IntStream.range(0, 20)
                .mapToObj(i -> Samples.example(i, i >= 10))
                .toList();
        int[] all = IntStream.range(0, 20).toArray();
        Rows rows = Rows.of(examples, all, 1, all).with(List.of(Samples.column("size", sizes)));

        assertThat(rows.inSample(Learners.named("tfidf").get())).isSorted().doesNotHaveDuplicates();
    }
}
