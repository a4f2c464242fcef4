package fixtrace.learn;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Connected groups of the numbers below a size. */
public final class DisjointSets {
    private final int[] parent;

    public DisjointSets(int size) {
        parent = IntStream.range(0, size).toArray();
    }

    /** The smallest member of the element's group. */
    public int first(int element) {
        int at = element;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    public void join(int a, int b) {
        int first = first(a);
        int second = first(b);
        parent[Math.max(first, second)] = Math.min(first, second);
    }

    /** Joins all elements that have the same key. An empty key joins nothing. */
    public void joinEqual(IntFunction<String> key) {
        Map<String, Integer> firstWithKey = new HashMap<>();
        for (int element = 0; element < parent.length; element++) {
            String own = key.apply(element);
            if (!own.isEmpty()) {
                firstWithKey.putIfAbsent(own, element);
                join(element, firstWithKey.get(own));
            }
        }
    }

    /** For each element, the smallest member of its group. */
    public int[] groups() {
        return IntStream.range(0, parent.length).map(this::first).toArray();
    }
}
