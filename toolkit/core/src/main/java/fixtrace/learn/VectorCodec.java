package fixtrace.learn;

import fixtrace.store.Codec;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Stores a view's vectors compactly: the distinct hashes once, commonest first, then each vector as the gaps between
 * its positions in that list, then the values. Small numbers take one byte.
 */
public final class VectorCodec implements Codec<Optional<SparseVector>> {
    @Override
    public void write(List<Optional<SparseVector>> vectors, DataOutputStream out) throws IOException {
        DocumentFrequencies frequencies = new DocumentFrequencies(
                vectors.stream().flatMap(Optional::stream).toList());
        int[] terms = frequencies.commonestFirst();
        Int2IntOpenHashMap positions = new Int2IntOpenHashMap(terms.length);
        writeSmall(terms.length, out);
        for (int term : terms) {
            positions.put(term, positions.size());
            out.writeInt(term);
        }
        writeSmall(vectors.size(), out);
        FloatArrayList values = new FloatArrayList();
        for (Optional<SparseVector> present : vectors) {
            SparseVector vector = present.orElse(SparseVector.EMPTY);
            writeSmall(present.isPresent() ? vector.size() + 1 : 0, out);
            int previous = 0;
            IntStream numbered = IntStream.range(0, vector.size()).map(i -> positions.get(vector.term(i)));
            for (int position : numbered.sorted().toArray()) {
                writeSmall(position - previous, out);
                values.add(vector.get(terms[position]));
                previous = position;
            }
        }
        for (float value : values.toFloatArray()) {
            boolean isCount = value > 0 && value == (int) value;
            writeSmall(isCount ? (int) value : 0, out);
            if (!isCount) {
                out.writeFloat(value);
            }
        }
    }

    @Override
    public List<Optional<SparseVector>> read(DataInputStream in) throws IOException {
        int[] terms = new int[readSmall(in)];
        for (int i = 0; i < terms.length; i++) {
            terms[i] = in.readInt();
        }
        List<Optional<int[]>> rows = new ArrayList<>();
        for (int left = readSmall(in); left > 0; left--) {
            int size = readSmall(in) - 1;
            int[] row = new int[Math.max(size, 0)];
            for (int i = 0, position = 0; i < size; i++) {
                position += readSmall(in);
                row[i] = terms[position];
            }
            rows.add(size < 0 ? Optional.empty() : Optional.of(row));
        }
        List<Optional<SparseVector>> vectors = new ArrayList<>();
        for (Optional<int[]> row : rows) {
            int[] own = row.orElse(IntArrays.EMPTY_ARRAY);
            SparseVector.Builder vector = new SparseVector.Builder(own.length);
            for (int term : own) {
                int count = readSmall(in);
                vector.add(term, count == 0 ? in.readFloat() : (float) count);
            }
            vectors.add(row.map(present -> vector.build()));
        }
        return vectors;
    }

    private static void writeSmall(int number, DataOutputStream out) throws IOException {
        int rest = number;
        for (; rest > 0x7f; rest >>>= 7) {
            out.write(0x80 | (rest & 0x7f));
        }
        out.write(rest);
    }

    private static int readSmall(DataInputStream in) throws IOException {
        int next = in.readUnsignedByte();
        return next < 0x80 ? next : (next & 0x7f) | (readSmall(in) << 7);
    }
}
