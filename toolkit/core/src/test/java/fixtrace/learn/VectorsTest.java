package fixtrace.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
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
}
