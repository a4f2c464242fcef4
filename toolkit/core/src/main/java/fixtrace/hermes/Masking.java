package fixtrace.hermes;

import fixtrace.learn.View;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Setting;
import fixtrace.text.SecurityWords;

/** The setting that hides the plainest words of security from a view. */
public final class Masking {
    static final Setting<Boolean> MASKED = Setting.flag("masked", false, "remove CVE ids and security words first");

    private Masking() {}

    static String apply(Part<View<?>> view, String text) {
        return view.get(MASKED) ? SecurityWords.removedFrom(text) : text;
    }

    /** A view of the message, with this setting. */
    public static Plugin<View<?>> view(String name, String description, CommitView plain) {
        return Plugin.of(
                View.KIND,
                name,
                description,
                part -> (CommitView) commit -> plain.of(commit.withMessage(apply(part, commit.message()))),
                MASKED);
    }
}
