package fixtrace.experiment.given;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Datasets;
import fixtrace.io.Json;
import fixtrace.learn.Model;
import fixtrace.learn.Rows;
import fixtrace.learn.ensemble.BestThreshold;
import fixtrace.learn.system.SavedSystem;
import fixtrace.store.ModelFile;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The model of a file, as it was trained, though perhaps with a new threshold. */
record SavedModel(ModelFile<SavedSystem> file, boolean bestThreshold) implements Given {
    @Override
    public Model fit(Rows rows) {
        return bestThreshold
                ? new BestThreshold(new SavedModel(file, false)).fit(rows)
                : file.model().model();
    }

    /** A model that does not list its repositories still says whether it learned from the SAP commits. */
    @Override
    public Optional<Set<String>> learnedFrom(Workspace workspace) {
        JsonNode provenance = Json.MAPPER.valueToTree(file.provenance());
        Set<String> repos = new HashSet<>();
        provenance.path("repositories").forEach(repo -> repos.add(repo.asText()));
        if (repos.isEmpty() && provenance.path("inputs").has("sap-commits.jsonl.gz")) {
            List<String> without = Streams.stream(provenance.path("without"))
                    .map(JsonNode::asText)
                    .toList();
            Datasets.sap().get().load(workspace).examples().stream()
                    .filter(row -> !without.contains(row.project()))
                    .forEach(row -> repos.add(row.repo()));
        }
        return repos.isEmpty() ? Optional.empty() : Optional.of(repos);
    }
}
