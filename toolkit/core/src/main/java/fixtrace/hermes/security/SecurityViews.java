package fixtrace.hermes.security;

import fixtrace.hermes.CommitView;
import fixtrace.hermes.Detector;
import fixtrace.hermes.Masking;
import fixtrace.learn.View;
import fixtrace.model.FileChange;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** The detector {@code fixtrace}, and the views that it adds to the paper's. docs/models.md gives its design and scores. */
public final class SecurityViews implements PluginProvider {
    private static final Setting<Boolean> ALL_LANGUAGES =
            Setting.flag("all-languages", true, "know the source files of all common languages, not only of FRLink's");

    @Override
    public List<Plugin<?>> plugins() {
        List<Plugin<?>> plugins = new ArrayList<>(Detector.presets(SecurityViews.class, "systems.yaml"));
        Collections.addAll(
                plugins,
                Masking.view("phrases", "The stems of the message, singly and in twos.", MessageViews::phrases),
                Masking.view("letters", "Runs of 3 to 5 characters in the message.", MessageViews::letters),
                Masking.view("message-topics", "Its words, counted by security topic.", Topics::inMessage),
                change("net-change", "The words that the patch gains and loses on balance.", file -> true),
                change("source-change", "Those of files other than tests.", file -> !file.isTest()),
                change("test-change", "Those of tests.", FileChange::isTest),
                view("patch-topics", "The patch's new words, counted by security topic.", Topics::inPatch),
                view(
                        "security-words",
                        "The message's words of security, such as CVE ids.",
                        MessageViews::securityWords),
                view("paths", "The stems of the changed paths.", ChangeViews::paths),
                View.KIND
                        .plugin("shape", SecurityViews::shape, ALL_LANGUAGES)
                        .about("How many source, test and other files and lines change.")
                        .version(2));
        return plugins;
    }

    private static CommitView shape(Part<View<?>> part) {
        Predicate<FileChange> isSource = part.get(ALL_LANGUAGES) ? FileChange::isSource : FileChange::isSourceToFrLink;
        return commit -> ChangeViews.shape(commit, isSource);
    }

    private static Plugin<View<?>> change(String name, String description, Predicate<FileChange> files) {
        return view(name, description, commit -> ChangeViews.netChange(commit, files));
    }

    private static Plugin<View<?>> view(String name, String description, CommitView view) {
        return View.KIND.plugin(name, part -> view).about(description);
    }
}
