package fixtrace.learn;

import fixtrace.plugin.Part;

/** Combiners by name. {@code ./fixtrace list combiner} shows them. */
public final class Combiners {
    private Combiners() {}

    public static Part<Combiner> named(String name) {
        return Combiner.KIND.named(name);
    }
}
