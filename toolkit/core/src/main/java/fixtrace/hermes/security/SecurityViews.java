package fixtrace.hermes.security;

import static fixtrace.hermes.SecurityWords.maskable;

import fixtrace.hermes.CommitView;
import fixtrace.hermes.Detector;
import fixtrace.learn.Counts;
import fixtrace.learn.View;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Our detectors, and the views that they add to the paper's. docs/models.md gives their design and scores. */
public final class SecurityViews implements PluginProvider {
    private static final Setting<Boolean> ALL_LANGUAGES =
            Setting.flag("all-languages", true, "know the source files of all common languages, not only of FRLink's");

    @Override
    public List<Plugin<?>> plugins() {
        List<Plugin<?>> plugins = Detector.presets(SecurityViews.class);
        List<Plugin<View<?>>> ofMessage = List.of(
                maskable("phrases", "The stems of the message, singly and in twos.", MessageViews::phrases),
                maskable("subject", "Those of its first line, stop words included.", MessageViews::subject),
                maskable("message-topics", "Its words, counted by security topic.", Topics::inMessage));
        for (Plugin<View<?>> view : ofMessage) {
            plugins.add(view);
            plugins.add(view.preset(
                    "silent-" + view.name(), "The same without CVE ids and security words.", Map.of("masked", true)));
        }
        Collections.addAll(
                plugins,
                maskable("letters", "Character n-grams of the message, of length 3 to 5.", MessageViews::letters),
                view(
                        "source-edit",
                        "The words that the first changed lines of the source gain and lose.",
                        commit -> EditViews.edit(commit, FileRole.SOURCE)),
                view("test-edit", "Those of tests.", commit -> EditViews.edit(commit, FileRole.TEST)),
                view("doc-edit", "Those of documentation.", commit -> EditViews.edit(commit, FileRole.DOCUMENTATION)),
                view("edit-topics", "The words that these gain, counted by security topic.", Topics::inEdits),
                view("skeletons", "Token trigrams of the source's changed lines, without names.", EditViews::skeletons),
                view(
                        "surroundings",
                        "The stems of the enclosing functions and the context lines.",
                        EditViews::surroundings),
                view(
                        "roles",
                        "The size of the change to source, tests, documentation and dependencies, in classes.",
                        EditViews::roles),
                view("patch-numbers", "Those sizes, new conditions and other counts, for trees.", EditViews::numbers),
                view(
                        "message-numbers",
                        "The message's length, security words and references, for trees.",
                        MessageViews::numbers),
                view("smallness", "Minus the changed lines.", commit -> Counts.of("lines", -commit.changedLines())),
                change("net-change", "The words that the patch gains and loses on balance.", file -> true),
                change("source-change", "Those of files other than tests.", file -> !file.isTest()),
                change("test-change", "Those of tests.", FileChange::isTest),
                view("patch-topics", "The patch's new words, counted by security topic.", Topics::inPatch),
                view("security-words", "The message's security words and CVE ids.", MessageViews::securityWords),
                view("word-lists", "What each word list finds, weighed for a sum.", MessageViews::wordLists),
                view("paths", "The stems of the changed paths.", ChangeViews::paths));
        String sizes = "How many source, test and other files and lines change.";
        Plugin<View<?>> shape = Plugin.of(View.KIND, "shape", sizes, SecurityViews::shape, ALL_LANGUAGES);
        plugins.add(shape.version(2));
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
        return Plugin.of(View.KIND, name, description, part -> view);
    }
}
