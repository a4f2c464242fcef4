package fixtrace.hermes;

import fixtrace.learn.View;
import fixtrace.model.FileChange;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.text.Words;
import java.util.List;

/** The HERMES paper: three bags of words, a linear SVM on each, and two ways to combine them. */
public final class Hermes implements PluginProvider {
    public static final CommitView MESSAGE = commit -> Words.count(commit.message());

    public static final CommitView PATCH =
            commit -> Words.count(commit.files().stream().map(FileChange::words).toArray(String[]::new));

    /** HERMES as published. */
    public static Detector paper() {
        return Detector.named("hermes");
    }

    /** The paper's baseline, by Sabetta and Bezzi. */
    public static Detector sabetta() {
        return Detector.named("sabetta");
    }

    @Override
    public List<Plugin<?>> plugins() {
        List<Plugin<?>> plugins = Detector.presets(Hermes.class);
        plugins.add(SecurityWords.maskable("message", "The stems of the commit message.", MESSAGE));
        plugins.add(Plugin.of(View.KIND, "patch", "The stems of the added and removed lines.", part -> PATCH));
        plugins.add(Plugin.of(
                View.KIND,
                "issue",
                "The stems of the linked issues' titles, bodies and comments.",
                part -> (IssueView) issue -> Words.count(SecurityWords.maskedIn(part, issue.text())),
                SecurityWords.MASKED));
        return plugins;
    }
}
