package fixtrace.experiment.data.commits;

import com.google.common.io.MoreFiles;
import fixtrace.experiment.Dataset;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The datasets {@code sap} and {@code own}. */
public final class CommitDatasets implements PluginProvider {
    private static final Setting<Path> LABELS = new Setting<>(
            "labels", null, "a CSV file: repo, commit, label, and optionally tag and project", Value::path);
    private static final Setting<Optional<Path>> CLONES =
            Setting.path("clones", "the folder of the repositories (default: FIXTRACE_CLONES)");
    private static final Setting<Optional<Path>> ISSUES = Setting.path("issues", "a file or folder of issues");

    @Override
    public List<Plugin<?>> plugins() {
        return List.of(
                Dataset.KIND
                        .plugin(
                                "sap",
                                part -> new CommitDataset(part, new SapCommits()),
                                CommitDataset.EVALUATED,
                                CommitDataset.PROJECTS)
                        .about("The HERMES paper's commits, labelled by Ponta et al. at SAP and by HERMES's authors."),
                Dataset.KIND
                        .plugin(
                                "own",
                                CommitDatasets::own,
                                LABELS,
                                CLONES,
                                ISSUES,
                                CommitDataset.EVALUATED,
                                CommitDataset.PROJECTS)
                        .about("Your own labelled commits, read from clones."));
    }

    private static Dataset own(Part<Dataset> part) {
        OwnCommits commits = new OwnCommits(part.get(LABELS), part.get(CLONES), part.get(ISSUES));
        return new CommitDataset(MoreFiles.getNameWithoutExtension(commits.labels()), part, commits);
    }
}
