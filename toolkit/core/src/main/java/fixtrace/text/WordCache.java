package fixtrace.text;

import fixtrace.learn.Counts.Term;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Analyses each distinct word once, as long as it stays in a table of fixed size. A word is known by a 64-bit hash, so
 * looking it up copies nothing. Threads share the table without locks: an entry is immutable, and a lost one is made again.
 */
final class WordCache {
    private static final int SLOT_BITS = 19;

    @SuppressWarnings("ArrayRecordComponent") // entries are never compared
    private record Entry(long hash, Term[] terms) {}

    private final @Nullable Entry[] slots = new Entry[1 << SLOT_BITS];
    private final Function<String, List<Term>> analyse;

    WordCache(Function<String, List<Term>> analyse) {
        this.analyse = analyse;
    }

    /** The terms of the word that lies between two positions of a text. */
    Term[] get(String text, int start, int end) {
        long hash = 0;
        for (int at = start; at < end; at++) {
            hash = (Long.rotateLeft(hash, 23) + text.charAt(at)) * 0x9e3779b97f4a7c15L;
        }
        int slot = (int) (hash >>> (Long.SIZE - SLOT_BITS)) & ~1;
        Entry first = slots[slot];
        if (first != null && first.hash == hash) {
            return first.terms;
        }
        Entry second = slots[slot + 1];
        if (second != null && second.hash == hash) {
            return second.terms;
        }
        Term[] terms = analyse.apply(text.substring(start, end)).toArray(Term[]::new);
        // Common words come early, and keep the first slot.
        slots[first == null ? slot : slot + 1] = new Entry(hash, terms);
        return terms;
    }
}
