package fixtrace.learn;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** An immutable vector of non-zero values, in ascending order of their terms' 32-bit hashes. */
public final class SparseVector {
    public static final SparseVector EMPTY = new Builder(0).build();

    private final int[] terms;
    private final float[] values;

    private SparseVector(int[] terms, float[] values) {
        this.terms = terms;
        this.values = values;
    }

    /** Reads {@link #bytes}. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static SparseVector of(byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        int size = bytes.length / (Integer.BYTES + Float.BYTES);
        Builder vector = new Builder(size);
        for (int i = 0, term = 0; i < size; i++) {
            term += buffer.getInt(i * Integer.BYTES);
            vector.add(term, buffer.getFloat((size + i) * Integer.BYTES));
        }
        return vector.build();
    }

    /** As saved in a model: the gap from each term to the next, then the values. */
    @JsonValue
    byte[] bytes() {
        ByteBuffer buffer = ByteBuffer.allocate(size() * (Integer.BYTES + Float.BYTES));
        for (int i = 0; i < size(); i++) {
            buffer.putInt(terms[i] - (i == 0 ? 0 : terms[i - 1]));
        }
        buffer.asFloatBuffer().put(values);
        return buffer.array();
    }

    /** Reads what {@link #write} wrote. */
    public static SparseVector read(ByteBuffer in) {
        int size = in.getInt();
        SparseVector vector = new SparseVector(new int[size], new float[size]);
        for (int i = 0; i < size; i++) {
            vector.terms[i] = in.getInt();
            vector.values[i] = in.getFloat();
        }
        return vector;
    }

    /** For a cache, where the time to read it counts and its size does not. */
    public void write(DataOutput out) throws IOException {
        out.writeInt(size());
        for (int i = 0; i < size(); i++) {
            out.writeInt(terms[i]);
            out.writeFloat(values[i]);
        }
    }

    /** FNV-1a over the term's UTF-16 units. Bundles and saved models depend on it. */
    public static int hash(String term) {
        int hash = 0x811c9dc5;
        for (int i = 0; i < term.length(); i++) {
            hash = (hash ^ term.charAt(i)) * 0x01000193;
        }
        return hash;
    }

    /** A vector of one measurement, which {@link #sum()} reads back. */
    public static SparseVector scalar(double value) {
        return new Builder(1).add(0, value).build();
    }

    public static SparseVector sum(Collection<SparseVector> vectors) {
        Builder sum = new Builder(0);
        for (SparseVector vector : vectors) {
            for (int i = 0; i < vector.size(); i++) {
                sum.add(vector.term(i), vector.value(i));
            }
        }
        return sum.build();
    }

    public double sum() {
        double sum = 0;
        for (float value : values) {
            sum += value;
        }
        return sum;
    }

    /** The number of non-zero values. */
    public int size() {
        return terms.length;
    }

    /** The hash of the term at a position below {@link #size}. */
    public int term(int position) {
        return terms[position];
    }

    public float value(int position) {
        return values[position];
    }

    /** The value of a term; 0 if it is absent. */
    public float get(int term) {
        int position = Arrays.binarySearch(terms, term);
        return position < 0 ? 0 : values[position];
    }

    public double norm() {
        return Math.sqrt(dot(this));
    }

    public double dot(SparseVector other) {
        double dot = 0;
        int j = 0;
        for (int i = 0; i < size(); i++) {
            while (j < other.size() && other.terms[j] < terms[i]) {
                j++;
            }
            if (j < other.size() && other.terms[j] == terms[i]) {
                dot += (double) values[i] * other.values[j];
            }
        }
        return dot;
    }

    /** The same direction with the given length. */
    public SparseVector scaledTo(double length) {
        double factor = length / norm();
        return map((term, value) -> value * factor);
    }

    @FunctionalInterface
    public interface Reweighting {
        double apply(int term, float value);
    }

    /** A vector with new values; terms that become 0 are dropped. */
    public SparseVector map(Reweighting reweighting) {
        int[] kept = new int[size()];
        float[] changed = new float[size()];
        int size = 0;
        for (int i = 0; i < terms.length; i++) {
            float value = (float) reweighting.apply(terms[i], values[i]);
            if (value != 0) {
                kept[size] = terms[i];
                changed[size++] = value;
            }
        }
        return size == terms.length
                ? new SparseVector(terms, changed)
                : new SparseVector(Arrays.copyOf(kept, size), Arrays.copyOf(changed, size));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SparseVector vector
                && Arrays.equals(terms, vector.terms)
                && Arrays.equals(values, vector.values);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(terms) + Arrays.hashCode(values);
    }

    /** Adds up values by term, in any order. */
    public static final class Builder {
        /** A term in the upper half of each, and a value in the lower. */
        private final LongArrayList entries;

        public Builder(int expectedTerms) {
            entries = new LongArrayList(expectedTerms);
        }

        public Builder add(int term, double value) {
            entries.add((long) term << Integer.SIZE | Integer.toUnsignedLong(Float.floatToRawIntBits((float) value)));
            return this;
        }

        public SparseVector build() {
            long[] sorted = entries.elements();
            Arrays.sort(sorted, 0, entries.size());
            int[] terms = new int[entries.size()];
            float[] values = new float[entries.size()];
            int size = 0;
            for (int i = 0; i < terms.length; ) {
                int term = (int) (sorted[i] >> Integer.SIZE);
                float sum = 0;
                for (; i < terms.length && (int) (sorted[i] >> Integer.SIZE) == term; i++) {
                    sum += Float.intBitsToFloat((int) sorted[i]);
                }
                if (sum != 0) {
                    terms[size] = term;
                    values[size++] = sum;
                }
            }
            return new SparseVector(Arrays.copyOf(terms, size), Arrays.copyOf(values, size));
        }
    }
}
