package fixtrace.learn;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.learn.split.DisjointSets;
import fixtrace.learn.split.Twins;
import fixtrace.learn.vector.DocumentFrequencies;
import fixtrace.learn.vector.VectorCodec;
import fixtrace.learn.vector.Weights;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class VectorsTest {
    @Test
    void theHashIsFnv1a() {
        assertThat(SparseVector.hash("foobar")).isEqualTo(0xbf9cf968);
    }

    @Property(seed = "1", tries = 50)
    void theCodecLosesNothing(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<Optional<SparseVector>> vectors = Stream.generate(() -> {
                    SparseVector.Builder vector = new SparseVector.Builder(0);
                    random.ints(random.nextInt(200), -300, 300)
                            .forEach(term -> vector.add(
                                    term, random.nextBoolean() ? random.nextInt(100_000) : random.nextGaussian()));
                    return Optional.of(vector.build()).filter(unused -> random.nextInt(5) > 0);
                })
                .limit(20)
                .toList();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new VectorCodec().write(vectors, new DataOutputStream(bytes));
        assertThat(new VectorCodec().read(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()))))
                .isEqualTo(vectors);
    }

    @Property(seed = "1", tries = 50)
    void twinsAreThoseThatComparingAllPairsFinds(@ForAll long seed) {
        Random random = new Random(seed);
        List<SparseVector> patches = Stream.generate(() -> Counts.of(random.ints(6, 0, 7)
                                .mapToObj(word -> "w" + word)
                                .toList())
                        .hashed())
                .limit(40)
                .toList();
        List<String> projects =
                random.ints(40, 0, 2).mapToObj(project -> "p" + project).toList();
        Weights idf = DocumentFrequencies.of(patches).idf();
        List<SparseVector> unit = patches.stream()
                .map(patch -> idf.times(patch.map((term, count) -> 1 + Math.log(count)))
                        .scaledTo(1))
                .toList();
        DisjointSets expected = new DisjointSets(40);
        for (int i = 0; i < 40; i++) {
            for (int j = 0; j < i; j++) {
                if (projects.get(i).equals(projects.get(j)) && unit.get(i).dot(unit.get(j)) >= 0.9) {
                    expected.join(i, j);
                }
            }
        }
        assertThat(Twins.groups(patches, projects))
                .isEqualTo(IntStream.range(0, 40).map(expected::first).toArray());
    }
}
