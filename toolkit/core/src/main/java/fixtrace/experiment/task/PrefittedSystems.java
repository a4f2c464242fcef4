package fixtrace.experiment.task;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Datasets;
import fixtrace.experiment.data.Repositories;
import fixtrace.hermes.Detector;
import fixtrace.io.Json;
import fixtrace.learn.Example;
import fixtrace.learn.Model;
import fixtrace.learn.Rows;
import fixtrace.learn.View;
import fixtrace.learn.system.BestThreshold;
import fixtrace.learn.system.Classifier;
import fixtrace.learn.system.SavedSystem;
import fixtrace.link.Recovery;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import fixtrace.source.lineage.Lineages;
import fixtrace.store.ModelFile;
import fixtrace.supbc.Finder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
        boolean followUp = part.get(MODEL).isEmpty() && part.find(SHIPPED).equals(Optional.of("follow-up"));
        String kind = followUp ? "follow-up" : part.kind().name();
        ModelFile<SavedSystem> file = ModelFile.read(kind, part.get(MODEL), SavedSystem.class);
        return new Classifier(file.model().views(), new SavedModel(file, part.get(BEST_THRESHOLD)));
    }

    /** The model of a file, as it was trained, though perhaps with a new threshold. */
    private record SavedModel(ModelFile<SavedSystem> file, boolean bestThreshold) implements Prefitted {
        @Override
        public Model fit(Rows rows) {
            Model saved = file.model().model();
            return bestThreshold ? new BestThreshold(unused -> saved).fit(rows) : saved;
        }

        /** A model that does not list its repositories still says whether it learned from the SAP commits. */
        @Override
        public Optional<Lineages> learnedFrom(Workspace workspace) {
            Lineages recorded = Lineages.recordedIn(file.provenance());
            if (!recorded.all().isEmpty()) {
                return Optional.of(recorded);
            }
            JsonNode provenance = Json.MAPPER.valueToTree(file.provenance());
            if (!provenance.path("inputs").has("sap-commits.jsonl.gz")) {
                return Optional.empty();
            }
            List<String> without = Streams.stream(provenance.path("without"))
                    .map(JsonNode::asText)
                    .toList();
            List<Example> rows = Datasets.sap().get().load(workspace).examples().stream()
                    .filter(row -> !without.contains(row.project()))
                    .toList();
            return Optional.of(Repositories.of(rows, Map.of(), workspace));
        }
    }
}
