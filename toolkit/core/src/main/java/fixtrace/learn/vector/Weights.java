package fixtrace.learn.vector;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import fixtrace.learn.SparseVector;
import it.unimi.dsi.fastutil.ints.Int2FloatOpenHashMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A number for each of many terms, quick to look up. Other terms weigh 0. */
public final class Weights {
    private final Int2FloatOpenHashMap weights;

    private Weights(int size) {
        weights = new Int2FloatOpenHashMap(size, 0.4f); // roomy, since many a term that is looked up is absent
    }

    public static Weights of(int[] terms, IntToDoubleFunction weight) {
        Weights table = new Weights(terms.length);
        for (int term : terms) {
            float value = (float) weight.applyAsDouble(term);
            if (value != 0) {
                table.weights.put(term, value);
            }
        }
        return table;
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Weights of(SparseVector vector) {
        Weights table = new Weights(vector.size());
        IntStream.range(0, vector.size()).forEach(i -> table.weights.put(vector.term(i), vector.value(i)));
        return table;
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
