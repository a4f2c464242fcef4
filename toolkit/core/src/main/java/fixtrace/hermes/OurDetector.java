package fixtrace.hermes;

import fixtrace.learn.Classifier;
import fixtrace.learn.View;
import fixtrace.link.Recovery;
import fixtrace.model.FileChange;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import java.util.List;
import java.util.Map;

/** The detector {@code fixtrace}, and the views that it adds to the paper's. docs/models.md gives its design and scores. */
public final class OurDetector implements PluginProvider {
    private static final Setting<Boolean> ALL_LANGUAGES =
            Setting.flag("all-languages", true, "know the source files of all common languages, not only of FRLink's");

    @Override
    public List<Plugin<?>> plugins() {
        return List.of(
                ofMessage("phrases", "The stems of the message, singly and in twos.", MessageViews::phrases),
                ofMessage("letters", "Runs of 3 to 5 characters in the message.", MessageViews::letters),
                ofMessage("message-topics", "The message's words, counted by security topic.", Topics::inMessage),
                ofChange(
                        "net-change",
                        "The words that the patch gains and loses on balance.",
                        commit -> ChangeViews.netChange(commit, file -> true)),
                ofChange(
                        "source-change",
                        "The words that files other than tests gain and lose on balance.",
                        commit -> ChangeViews.netChange(commit, file -> !file.isTest())),
                ofChange(
                        "test-change",
                        "The same for tests.",
                        commit -> ChangeViews.netChange(commit, FileChange::isTest)),
                ofChange("patch-topics", "The patch's new words, counted by security topic.", Topics::inPatch),
                ofChange("paths", "The stems of the changed paths.", ChangeViews::paths),
                Plugin.of(
                                View.KIND,
                                "shape",
                                "How many source, test and other files and lines change.",
                                part -> (CommitView) commit -> ChangeViews.shape(
                                        commit,
                                        part.get(ALL_LANGUAGES) ? FileChange::isSource : FileChange::isSourceToFrLink),
                                ALL_LANGUAGES)
                        .version(2),
                Classifier.plugin(Detector.KIND, Recovery.SETTINGS)
                        .preset(
                                "fixtrace",
                                "Ours: one linear SVM on TF-IDF views of the message and patch.",
                                Map.of(
                                        "views",
                                                List.of(
                                                        "phrases",
                                                        "letters",
                                                        "message-topics",
                                                        "source-change",
                                                        "test-change",
                                                        "patch",
                                                        "patch-topics",
                                                        "paths",
                                                        "shape"),
                                        "learner",
                                                Map.of(
                                                        "use",
                                                        "tfidf",
                                                        "weights",
                                                        Map.of(
                                                                "phrases",
                                                                0.8,
                                                                "letters",
                                                                0.8,
                                                                "message-topics",
                                                                0.5,
                                                                "test-change",
                                                                0.5,
                                                                "patch",
                                                                0.6,
                                                                "patch-topics",
                                                                0.5,
                                                                "paths",
                                                                0.5,
                                                                "shape",
                                                                0.4),
                                                        "contrast",
                                                        1,
                                                        "learner",
                                                        Map.of(
                                                                "use",
                                                                "svm",
                                                                "c",
                                                                0.2,
                                                                "loss",
                                                                "squared-hinge",
                                                                "balanced",
                                                                true)),
                                        "best-threshold", true)));
    }

    private static Plugin<View<?>> ofMessage(String name, String description, CommitView view) {
        return Plugin.of(View.KIND, name, description, part -> Masking.apply(part, view), Masking.MASKED);
    }

    private static Plugin<View<?>> ofChange(String name, String description, CommitView view) {
        return Plugin.of(View.KIND, name, description, part -> view);
    }
}
