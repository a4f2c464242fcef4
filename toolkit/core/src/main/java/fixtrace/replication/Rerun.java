package fixtrace.replication;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import fixtrace.experiment.ExperimentFile;
import fixtrace.experiment.Plan;
import fixtrace.experiment.Provenance;
import fixtrace.experiment.Result;
import fixtrace.experiment.Runner;
import fixtrace.experiment.Score;
import fixtrace.experiment.Workspace;
import fixtrace.io.Checksums;
import fixtrace.io.Csv;
import fixtrace.io.FileAccess;
import fixtrace.io.Json;
import fixtrace.io.Text;
import fixtrace.io.TextFile;
import fixtrace.io.YamlFile;
import fixtrace.model.InputException;
import fixtrace.plugin.Redaction;
import fixtrace.plugin.Value;
import fixtrace.report.ResultsFolder;
import fixtrace.source.file.CsvFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/**
 * A results folder beside a new run of its experiment.
 *
 * @param causes differences in inputs, settings, plug-ins and libraries
 * @param build the checksum of the library that wrote the folder, and of this one
 */
public record Rerun(List<Fact> figures, Predictions predictions, List<Fact> causes, Fact build) {
    /** A folder may lack its predictions, which are bulky. */
    public enum Predictions {
        SAME,
        DIFFERENT,
        NOT_KEPT
    }

    /** Something that the folder records, and what it is now. */
    public record Fact(String name, String was, String is) {
        public boolean matches() {
            return was.equals(is);
        }

        @Override
        public String toString() {
            return Text.printable(name + ": " + (matches() ? was : "was " + was + ", is " + is));
        }
    }

    /** The folder is only read. The new run is written to {@code scratch}. */
    public static Rerun of(Path folder, Workspace workspace, Path scratch) {
        Path file = folder.resolve(ResultsFolder.PROVENANCE);
        JsonNode recorded = TextFile.read(file, Json.MAPPER::readTree);
        FileAccess.checkFormat(file, recorded.path("format").asInt(), Provenance.FORMAT);
        Provenance before = FileAccess.reading(file, () -> Json.MAPPER.treeToValue(recorded, Provenance.class));
        if (!before.replayable()) {
            throw new InputException(folder + " was made with a lambda or object that no plug-in offers, so it cannot"
                    + " be run again. Register the part as a plug-in.");
        }
        Path base = workspace.folders().home().resolve(Redaction.expanded(before.base()));
        Value yaml = YamlFile.read(folder.resolve(ResultsFolder.EXPERIMENT), base.resolve(ResultsFolder.EXPERIMENT));
        Plan plan = new Plan(
                "rerun", Map.of(), ExperimentFile.read("rerun", yaml, base).tasks(), base);
        Result result = Runner.run(plan, workspace); // for its scores alone
        Path again = scratch.resolve(UUID.randomUUID().toString());
        Csv.write(ResultsFolder.summary(result), again.resolve(ResultsFolder.SUMMARY));
        if (result.predictions().columnCount() > 0) {
            Csv.write(result.predictions(), again.resolve(ResultsFolder.PREDICTIONS));
        }
        Map<String, String> figures = scores(folder);
        String kept = predictions(folder);
        Predictions differing = kept.isEmpty() ? Predictions.NOT_KEPT : Predictions.DIFFERENT;
        List<Fact> causes = compare(facts(before), facts(result.provenance()));
        // A later version may measure more.
        return new Rerun(
                compare(figures, Maps.filterKeys(scores(again), figures::containsKey)),
                kept.equals(predictions(again)) ? Predictions.SAME : differing,
                causes.stream().filter(fact -> !fact.matches()).toList(),
                new Fact("build", before.build(), result.provenance().build()));
    }

    public boolean matches() {
        return predictions != Predictions.DIFFERENT && figures.stream().allMatch(Fact::matches);
    }

    private static Map<String, String> scores(Path folder) {
        Map<String, String> scores = new LinkedHashMap<>();
        for (CsvFile.Line line : CsvFile.read(folder.resolve(ResultsFolder.SUMMARY), "measure", "value")) {
            List<String> words = Lists.transform(Score.COORDINATES, line::optional);
            scores.put(Redaction.of(String.join(" ", words)).strip().replaceAll(" +", " "), line.optional("value"));
        }
        return scores;
    }

    /** Their checksum; empty if the folder has none. */
    private static String predictions(Path folder) {
        Path file = folder.resolve(ResultsFolder.PREDICTIONS);
        return Files.exists(file) ? Checksums.of(List.of(file)) : "";
    }

    private static Map<String, String> facts(Provenance provenance) {
        Map<String, String> facts = new TreeMap<>();
        facts.put("commit", provenance.commit());
        facts.put("Java", provenance.java());
        facts.put("libraries", provenance.libraries().toString());
        provenance.inputs().forEach((name, checksum) -> facts.put("input " + Redaction.of(name), checksum));
        provenance.plugins().forEach(jar -> facts.put("plug-in " + jar.path(), jar.sha256()));
        for (Map<String, Object> systems : provenance.systems()) {
            systems.forEach((name, given) -> addSettings("system " + name, Json.MAPPER.valueToTree(given), facts));
        }
        return facts;
    }

    private static void addSettings(String path, JsonNode value, Map<String, String> facts) {
        if (value.isObject()) {
            value.forEachEntry((key, inner) -> addSettings(key.equals("use") ? path : path + " " + key, inner, facts));
        } else {
            facts.put(path, Redaction.of(value.isTextual() ? value.asText() : value.toString()));
        }
    }

    private static List<Fact> compare(Map<String, String> before, Map<String, String> now) {
        return Sets.union(before.keySet(), now.keySet()).stream()
                .map(name -> new Fact(name, before.getOrDefault(name, "absent"), now.getOrDefault(name, "absent")))
                .toList();
    }
}
