package fixtrace.learn;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import it.unimi.dsi.fastutil.ints.Int2FloatOpenHashMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A number for each of many terms, quick to look up. Other terms weigh 0. */
public final class Weights {
    private final Int2FloatOpenHashMap weights;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Weights(SparseVector vector) {
        weights = new Int2FloatOpenHashMap(vector.size(), 0.4f); // roomy, since many a term that is looked up is absent
        IntStream.range(0, vector.size()).forEach(i -> weights.put(vector.term(i), vector.value(i)));
    }

    public static Weights of(int[] terms, IntToDoubleFunction weight) {
        SparseVector.Builder vector = new SparseVector.Builder(terms.length);
        IntStream.of(terms).forEach(term -> vector.add(term, weight.applyAsDouble(term)));
        return new Weights(vector.build());
    }

    @JsonValue
    SparseVector vector() {
        SparseVector.Builder vector = new SparseVector.Builder(weights.size());
        weights.int2FloatEntrySet().fastForEach(entry -> vector.add(entry.getIntKey(), entry.getFloatValue()));
        return vector.build();
    }

    /** Sublinear term frequency: 1 + ln n for a term that occurs n times. Fractions stay as they are. */
    public static double sublinear(float count) {
        return count > 1 ? 1 + StrictMath.log(count) : count;
    }

    public float get(int term) {
        return weights.get(term);
    }

    public double dot(SparseVector vector) {
        double dot = 0;
        for (int i = 0; i < vector.size(); i++) {
            dot += (double) vector.value(i) * get(vector.term(i));
        }
        return dot;
    }

    /** The vector with each value multiplied by its term's weight. */
    public SparseVector times(SparseVector vector) {
        return vector.map((term, value) -> value * get(term));
    }
}
