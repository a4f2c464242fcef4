package fixtrace.experiment.prefitted;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Datasets;
import fixtrace.experiment.data.Repositories;
import fixtrace.io.Json;
import fixtrace.learn.Example;
import fixtrace.learn.Model;
import fixtrace.learn.Rows;
import fixtrace.learn.system.BestThreshold;
import fixtrace.learn.system.SavedSystem;
import fixtrace.source.lineage.Lineages;
import fixtrace.store.ModelFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The model of a file, as it was trained, though perhaps with a new threshold. */
record SavedModel(ModelFile<SavedSystem> file, boolean bestThreshold) implements Prefitted {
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
        List<String> without =
                Streams.stream(provenance.path("without")).map(JsonNode::asText).toList();
        List<Example> rows = Datasets.sap().get().load(workspace).examples().stream()
                .filter(row -> !without.contains(row.project()))
                .toList();
        return Optional.of(Repositories.of(rows, Map.of(), workspace));
    }
}
