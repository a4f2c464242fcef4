package fixtrace.rank;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.learn.Example;
import fixtrace.learn.Learners;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.ViewColumn;
import fixtrace.store.ModelFile;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListwiseTest {
    private static final Listwise.Fitted MODEL =
            (Listwise.Fitted) Learners.named("listwise").get().fit(queries());

    /** Of four candidates, the one with the most merit is right if that is above 0.7. The queries' rows are interleaved. */
    private static Rows queries() {
        int queries = 400;
        double[] merits = new Random(1).doubles(4L * queries).toArray();
        List<Example> examples = new ArrayList<>();
        for (int row = 0; row < merits.length; row++) {
            int query = row % queries;
            double best = IntStream.range(0, 4)
                    .mapToDouble(i -> merits[query + i * queries])
                    .max()
                    .orElseThrow();
            boolean right = merits[row] == best && best > 0.7;
            examples.add(
                    new Example("r", List.of("q" + query, "c" + row), "r", right, Instant.EPOCH, 1, query, Set.of()));
        }
        int[] all = IntStream.range(0, merits.length).toArray();
        return Rows.of(examples, all, 1, all).with(List.of(new ViewColumn("merit", ViewColumn.scalars(merits))));
    }

    private static List<Row> candidates(double... merits) {
        return Arrays.stream(merits)
                .mapToObj(merit -> Row.of(Map.of("merit", Optional.of(SparseVector.scalar(merit)))))
                .toList();
    }

    @Test
    void aCandidatesProbabilityDependsOnItsRivals() {
        assertThat(MODEL.probabilities(candidates(0.8, 0.1, 0.2))[0]).isGreaterThan(0.8);
        assertThat(MODEL.probabilities(candidates(0.8, 0.98, 0.2))[0]).isLessThan(0.2);
    }

    @Test
    void itLearnsWhenNoneIsRight() {
        assertThat(Arrays.stream(MODEL.probabilities(candidates(0.5, 0.1, 0.2))).sum())
                .isLessThan(0.1);
        assertThat(candidates(0.5, 0.9)).map(MODEL::predict).containsExactly(false, true);
    }

    @Test
    void itsModelIsSavedAsData(@TempDir Path folder) {
        Path file = folder.resolve("model.json.gz");

        ModelFile.of("ranker", Map.of(), new Saved(MODEL)).write(file);

        assertThat(ModelFile.read("ranker", Optional.of(file), Saved.class)
                        .model()
                        .model())
                .isEqualTo(MODEL);
    }

    record Saved(Model model) {}
}
