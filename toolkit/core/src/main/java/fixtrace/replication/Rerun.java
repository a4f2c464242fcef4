package fixtrace.replication;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Sets;
import fixtrace.experiment.ExperimentFile;
import fixtrace.experiment.Mend;
import fixtrace.experiment.Plan;
import fixtrace.experiment.Provenance;
import fixtrace.experiment.Result;
import fixtrace.experiment.Runner;
import fixtrace.experiment.Score;
import fixtrace.experiment.Workspace;
import fixtrace.model.InputException;
import fixtrace.report.Csv;
import fixtrace.report.ResultsFolder;
import fixtrace.report.Terminal;
import fixtrace.source.file.CsvFile;
import fixtrace.source.file.TextFile;
import fixtrace.source.file.YamlFile;
import fixtrace.store.Checksums;
import fixtrace.store.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;

/**
 * A results folder beside a new run of its experiment.
 *
 * @param causes differences in inputs, code and libraries
 * @param mends the methods that were mended since the folder was written, and that its experiment uses
 */
public record Rerun(List<Fact> figures, Predictions predictions, List<Fact> causes, List<Mend> mends) {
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
            return Terminal.printable(name + ": " + (matches() ? was : "was " + was + ", is " + is));
        }
    }

    /** The folder is only read. The new run is written to {@code scratch}. */
    public static Rerun of(Path folder, Workspace workspace, Path scratch) {
        Provenance before = provenance(folder.resolve(ResultsFolder.PROVENANCE));
        if (!before.replayable()) {
            throw new InputException(
                    folder
                            + " was made with a part that has no name, so it cannot be run again. Register the part as a plug-in.");
        }
        Path base = workspace.folders().home().resolve(before.base());
        Plan plan = ExperimentFile.read("rerun", YamlFile.read(folder.resolve(ResultsFolder.EXPERIMENT), base), base);
        Result result =
                Runner.run(new Plan(plan.name(), Map.of(), plan.tasks(), base), workspace); // for its scores alone
        Path again = scratch.resolve(UUID.randomUUID().toString());
        Csv.write(ResultsFolder.summary(result), again.resolve(ResultsFolder.SUMMARY));
        if (result.predictions().columnCount() > 0) {
            Csv.write(result.predictions(), again.resolve(ResultsFolder.PREDICTIONS));
        }
        Optional<String> kept = predictions(folder);
        List<String> had = requireNonNullElse(before.mends(), List.of());
        return new Rerun(
                compare(scores(folder), scores(again)),
                kept.equals(predictions(again))
                        ? Predictions.SAME
                        : kept.isEmpty() ? Predictions.NOT_KEPT : Predictions.DIFFERENT,
                compare(facts(before), facts(result.provenance())).stream()
                        .filter(fact -> !fact.matches())
                        .toList(),
                Arrays.stream(Mend.values())
                        .filter(mend -> !had.contains(mend.name()) && mend.touches(result))
                        .toList());
    }

    public boolean matches() {
        return predictions != Predictions.DIFFERENT && figures.stream().allMatch(Fact::matches);
    }

    private static Provenance provenance(Path file) {
        return TextFile.read(file, reader -> {
            JsonNode tree = Json.MAPPER.readTree(reader);
            if (tree.path("format").asInt() != Provenance.FORMAT) {
                throw new InputException(file + " is not provenance of format " + Provenance.FORMAT
                        + ". Use the version of fixtrace that wrote it.");
            }
            return Json.MAPPER.treeToValue(tree, Provenance.class);
        });
    }

    private static Map<String, String> scores(Path folder) {
        Map<String, String> scores = new LinkedHashMap<>();
        CsvFile.read(folder.resolve(ResultsFolder.SUMMARY), "measure", "value")
                .forEach(line -> scores.put(
                        Score.COORDINATES.stream()
                                .map(line::optional)
                                .filter(word -> !word.isEmpty())
                                .collect(joining(" ")),
                        line.optional("value")));
        return scores;
    }

    private static Optional<String> predictions(Path folder) {
        return Optional.of(folder.resolve(ResultsFolder.PREDICTIONS))
                .filter(Files::exists)
                .map(file -> Checksums.of(List.of(file)));
    }

    private static Map<String, String> facts(Provenance provenance) {
        Map<String, String> facts = new TreeMap<>();
        facts.put("commit", provenance.commit());
        facts.put("build", provenance.build());
        facts.put("Java", provenance.java());
        facts.put("libraries", provenance.libraries().toString());
        provenance.inputs().forEach((name, checksum) -> facts.put("input " + name, checksum));
        provenance.plugins().forEach(jar -> facts.put("plug-in " + jar.path(), jar.sha256()));
        provenance
                .systems()
                .forEach(systems -> systems.forEach(
                        (name, settings) -> addSettings("system " + name, Json.MAPPER.valueToTree(settings), facts)));
        return facts;
    }

    private static void addSettings(String path, JsonNode value, Map<String, String> facts) {
        if (value.isObject()) {
            value.properties()
                    .forEach(entry -> addSettings(
                            entry.getKey().equals("use") ? path : path + " " + entry.getKey(),
                            entry.getValue(),
                            facts));
        } else {
            facts.put(path, value.isTextual() ? value.asText() : value.toString());
        }
    }

    private static List<Fact> compare(Map<String, String> before, Map<String, String> now) {
        return Sets.union(before.keySet(), now.keySet()).stream()
                .map(name -> new Fact(name, before.getOrDefault(name, "absent"), now.getOrDefault(name, "absent")))
                .toList();
    }
}
