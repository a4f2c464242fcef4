package fixtrace.learn;

import com.google.common.base.Suppliers;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** One view's vectors for all rows of a dataset. Fits are shared only between uses of the very same column. */
public final class ViewColumn {
    private final String view;
    private final Supplier<String> checksum = Suppliers.memoize(this::computeChecksum);
    private final List<Optional<SparseVector>> vectors;

    public ViewColumn(String view, List<Optional<SparseVector>> vectors) {
        this.view = view;
        this.vectors = List.copyOf(vectors);
    }

    /** Scores as the vectors of a view. */
    public static List<Optional<SparseVector>> scalars(double[] scores) {
        return Arrays.stream(scores)
                .mapToObj(score -> Optional.of(SparseVector.scalar(score)))
                .toList();
    }

    /** Identifies the contents. */
    public String checksum() {
        return checksum.get();
    }

    private String computeChecksum() {
        Hasher hasher = Hashing.murmur3_128().newHasher();
        vectors.forEach(vector -> hasher.putInt(vector.map(SparseVector::size).orElse(-1))
                .putBytes(vector.orElse(SparseVector.EMPTY).bytes()));
        return hasher.hash().toString();
    }

    public String view() {
        return view;
    }

    public List<Optional<SparseVector>> vectors() {
        return vectors;
    }

    public Optional<SparseVector> get(int row) {
        return vectors.get(row);
    }
}
