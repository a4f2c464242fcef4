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

/** The datasets {@code sap}, {@code advisories}, {@code new-advisories} and {@code own}. */
public final class BuiltInDatasets implements PluginProvider {
    private static final Setting<Optional<Path>> LABELS =
            Setting.path("labels", "a CSV file: repo, commit, label, and optionally tag and project");
    private static final Setting<Object> COMMITS = new Setting<>(
            "commits",
            "all",
            "a JSON Lines file of labelled commits, in place of labels; or all or linked, as for sap",
            BuiltInDatasets::fileOrWord);
    private static final Setting<Optional<Path>> CLONES =
            Setting.path("clones", "the folder of the repositories (default: FIXTRACE_CLONES)");
    private static final Setting<Optional<Path>> ISSUES = Setting.path("issues", "a file or folder of issues");
    private static final Setting<Boolean> SMALL = Setting.flag("small", false, "only 32 small repositories");
    private static final Setting<Boolean> DESIGN =
            Setting.flag("design", false, "without the fifth of the repositories that is set aside");

    @Override
    public List<Plugin<?>> plugins() {
        return List.of(
                Plugin.of(
                        Dataset.KIND,
                        "sap",
                        "The HERMES paper's commits, labelled by Ponta et al. at SAP and by HERMES's authors.",
                        part -> new CommitDataset(part, new SapCommits()),
                        CommitDataset.EVALUATED,
                        CommitDataset.PROJECTS),
                Plugin.of(
                        Dataset.KIND,
                        Advisories.NAME,
                        "Fixes that advisories name, in 191 repositories and eight languages. [needs 'data get advisories']",
                        part -> new CommitDataset(part, new Advisories(part.get(SMALL), part.get(DESIGN))),
                        SMALL,
                        DESIGN),
                Plugin.of(
                        Dataset.KIND,
                        Advisories.NEW,
                        "Fixes in 80 other repositories, for a last test. [needs 'data get new-advisories']",
                        part -> new CommitDataset(part, Advisories.ofNewRepositories())),
                Plugin.of(
                        Dataset.KIND,
                        "own",
                        "Your own labelled commits, from clones or from a file.",
                        BuiltInDatasets::own,
                        LABELS,
                        CLONES,
                        ISSUES,
                        COMMITS,
                        CommitDataset.PROJECTS));
    }

    private static Object fileOrWord(Value value) {
        boolean isFile = value.text().matches(".*[./].*");
        return isFile ? value.path() : CommitDataset.EVALUATED.reader().apply(value);
    }

    private static Dataset own(Part<Dataset> part) {
        if (part.get(LABELS).isPresent() == part.get(COMMITS) instanceof Path) {
            throw part.error(
                    "own needs either 'labels', a CSV file of repo, commit and label, or 'commits', a JSON Lines file of labelled commits.");
        }
        if (part.get(COMMITS) instanceof Path file) {
            return new CommitDataset(name(file), part, new OwnCommits.FromFile(file, part.get(ISSUES)));
        }
        Path labels = part.get(LABELS).orElseThrow();
        return new CommitDataset(name(labels), part, new OwnCommits(labels, part.get(CLONES), part.get(ISSUES)));
    }

    private static String name(Path file) {
        return MoreFiles.getNameWithoutExtension(file).replaceAll("\\.jsonl$", "");
    }
}
