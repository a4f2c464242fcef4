package fixtrace.link;

import fixtrace.plugin.Part;

/** Linkers by name. {@code ./fixtrace list linker} shows them. */
public final class Linkers {
    private Linkers() {}

    public static Part<Linker> named(String name) {
        return Linker.KIND.named(name);
    }
}
