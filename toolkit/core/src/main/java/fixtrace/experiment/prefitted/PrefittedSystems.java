package fixtrace.experiment.prefitted;

import com.google.common.collect.Iterables;
import fixtrace.hermes.Detector;
import fixtrace.learn.View;
import fixtrace.learn.system.Classifier;
import fixtrace.learn.system.SavedSystem;
import fixtrace.link.Recovery;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import fixtrace.store.ModelFile;
import fixtrace.supbc.Finder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The systems {@code scores} and {@code saved}. */
public final class PrefittedSystems implements PluginProvider {
    private static final Setting<Path> FILE =
            new Setting<>("file", null, "a CSV file: repo, commit, score, and optionally predicted", Value::path);
    private static final Setting<Double> THRESHOLD =
            Setting.number("threshold", 0.5, -1e18, 1e18, "without the column predicted, a score above this is a yes");
    private static final Setting<Optional<Path>> MODEL =
            Setting.path("model", "a model file that 'train' wrote (default: the shipped one)");
    private static final Setting<String> SHIPPED =
            Setting.choice("shipped", "which finder, if no model is named", "fixtrace", "follow-up");
    private static final Setting<Boolean> BEST_THRESHOLD =
            Setting.flag("best-threshold", false, "choose its threshold anew, on the training rows");
    private static final String SAVED = "A saved model, not trained again.";

    @Override
    public List<Plugin<?>> plugins() {
        return List.of(
                Plugin.of(
                        Detector.KIND,
                        "scores",
                        "Another tool's predictions.",
                        PrefittedSystems::scores,
                        withLinking(FILE, THRESHOLD)),
                Plugin.of(Detector.KIND, "saved", SAVED, PrefittedSystems::saved, withLinking(MODEL, BEST_THRESHOLD)),
                Plugin.of(Finder.KIND, "saved", SAVED, PrefittedSystems::saved, MODEL, SHIPPED, BEST_THRESHOLD));
    }

    /** Every detector has the settings of linking, which decide the rows of {@code commits: linked}. */
    private static Setting<?>[] withLinking(Setting<?>... own) {
        return Iterables.toArray(Iterables.concat(List.of(own), Recovery.SETTINGS), Setting.class);
    }

    private static Classifier scores(Part<Classifier> part) {
        ToolScores scores = new ToolScores(part.get(FILE), part.get(THRESHOLD));
        return new Classifier(List.of(View.KIND.adHoc(ToolScores.VIEW, scores)), scores);
    }

    private static Classifier saved(Part<Classifier> part) {
        String kind = part.kind().name();
        boolean followUp = part.get(MODEL).isEmpty() && part.find(SHIPPED).equals(Optional.of("follow-up"));
        ModelFile<SavedSystem> file = followUp
                ? ModelFile.shipped("follow-up", SavedSystem.class)
                : ModelFile.read(kind, part.get(MODEL), SavedSystem.class);
        return new Classifier(file.model().views(), new SavedModel(file, part.get(BEST_THRESHOLD)));
    }
}
