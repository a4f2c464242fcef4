package fixtrace.learn;

import static java.util.stream.Collectors.toMap;

import it.unimi.dsi.fastutil.ints.Int2FloatOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a view makes of a commit, issue or pair: a number for each term. Most are counts of words. */
public final class Counts {
    private final Int2FloatOpenHashMap byHash;
    private final List<Term> terms;

    public Counts() {
        this(16);
    }

    public Counts(int expectedTerms) {
        byHash = new Int2FloatOpenHashMap(expectedTerms, 0.5f);
        terms = new ArrayList<>(expectedTerms);
    }

    /** How often each term occurs. */
    public static Counts of(Iterable<String> terms) {
        return new Counts().addAll(terms);
    }

    /** One measurement. */
    public static Counts of(String term, double value) {
        return new Counts().add(term, value);
    }

    /** Counts one more occurrence. */
    public Counts add(String term) {
        return add(Term.of(term));
    }

    /** Adds to a term's value, and returns these same counts. The value must be finite, and is kept as a float. */
    public Counts add(String term, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(
                    "The value of '" + term + "' is " + value + ", but must be a finite number.");
        }
        return add(Term.of(term), (float) value);
    }

    /** The same for a term that is hashed already. */
    public Counts add(Term term) {
        return add(term, 1);
    }

    private Counts add(Term term, float value) {
        if (byHash.addTo(term.hash(), value) == 0) {
            terms.add(term);
        }
        return this;
    }

    public Counts addAll(Iterable<String> more) {
        for (String term : more) {
            add(term, 1);
        }
        return this;
    }

    /** A copy of each term with its value. */
    public Map<String, Float> asMap() {
        return terms.stream().distinct().collect(toMap(Term::text, term -> byHash.get(term.hash())));
    }

    /** The same numbers under the hashes of their terms. */
    public SparseVector hashed() {
        SparseVector.Builder vector = new SparseVector.Builder(byHash.size());
        byHash.int2FloatEntrySet().fastForEach(entry -> vector.add(entry.getIntKey(), entry.getFloatValue()));
        return vector.build();
    }

    @Override
    public String toString() {
        return new TreeMap<>(asMap()).toString();
    }

    /** A term with its hash, for terms that are counted millions of times. */
    public record Term(String text, int hash) {
        public static Term of(String text) {
            return new Term(text, SparseVector.hash(text));
        }
    }
}
