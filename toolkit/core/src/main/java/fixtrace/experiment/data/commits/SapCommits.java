package fixtrace.experiment.data.commits;

import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Issues;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.experiment.data.LabelledCommits;
import fixtrace.source.file.CsvFile;
import fixtrace.store.Stage;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The commits of the HERMES paper, from the source data. */
public record SapCommits() implements LabelledCommits {
    private static final String FILE = "sap-commits.jsonl.gz";
    private static final String TESTED = "vulcurator-test.csv";

    @Override
    public List<LabelledCommit> commits(Workspace workspace) {
        return LabelledCommit.read(workspace.source(FILE).file());
    }

    @Override
    public Issues issues(Workspace workspace) {
        return Issues.of(workspace.source("issues"), workspace);
    }

    /** The commits that VulCurator was tested on are tagged, if the source data lists them. */
    @Override
    public Optional<Summary> summary(Workspace workspace) {
        String checksum = workspace.source(FILE).checksum();
        Map<String, Set<String>> tags = new HashMap<>();
        if (workspace.hasSource(TESTED)
                || workspace.store().bundledChecksum(TESTED).isPresent()) {
            Workspace.Input file = workspace.source(TESTED);
            Stage stage = Stage.of("vulcurator test", 1, file.checksum());
            tags.put("vulcurator", Set.copyOf(workspace.store().list(stage, String.class, () -> keys(file.file()))));
        }
        return Optional.of(new Summary(checksum, tags, Map.of(), List.of()));
    }

    private static List<String> keys(Path file) {
        return CsvFile.read(file, "repo", "commit").stream()
                .map(line -> LabelledCommit.key(line.get("repo"), line.get("commit")))
                .toList();
    }

    @Override
    public boolean isAtHand(Workspace workspace) {
        return workspace.hasSource(FILE);
    }

    @Override
    public boolean canBeRebuilt() {
        return true;
    }
}
