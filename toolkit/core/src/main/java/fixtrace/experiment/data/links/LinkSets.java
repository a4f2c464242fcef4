package fixtrace.experiment.data.links;

import com.google.common.collect.Streams;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Datasets;
import fixtrace.experiment.data.Issues;
import fixtrace.experiment.data.KnownLinks;
import fixtrace.experiment.data.KnownLinks.Summary;
import fixtrace.experiment.data.KnownLinks.Truth;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.experiment.data.RankingDataset;
import fixtrace.experiment.data.commits.CommitDataset;
import fixtrace.experiment.data.commits.LoadedCommits;
import fixtrace.experiment.data.commits.SapCommits;
import fixtrace.link.learned.LinkView;
import fixtrace.link.learned.Match;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import fixtrace.source.file.CommitFile;
import fixtrace.source.file.CsvFile;
import fixtrace.store.Stage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The link sets {@code own}, {@code sap} and {@code apache}. The last two search the issues of the source data. The dataset {@code links} is any of them as queries. */
public final class LinkSets implements PluginProvider {
    public static final Setting<Part<KnownLinks>> LINKS =
            Setting.part("links", KnownLinks.KIND, null, "the commits and their true issues");
    private static final Setting<String> POOL =
            Setting.choice("pool", "which issues are searched", "corpus", "project", "linked");
    private static final Setting<Object> COMMITS = new Setting<>(
            "commits", null, "a repository's path or URL, or a JSON Lines file of commits", LinkSets::pathOrAddress);
    private static final Setting<Object> ISSUES = new Setting<>(
            "issues", null, "a file or folder of issues, github:owner/name, or jira:URL", LinkSets::pathOrAddress);

    @Override
    public List<Plugin<?>> plugins() {
        return List.of(
                Plugin.of(
                        Dataset.KIND,
                        "links",
                        "A link set's commits, each with the issues on its shortlist, for the task rank.",
                        LinkSets::queries,
                        LINKS.orElse("apache"),
                        POOL,
                        Search.WHEN),
                Plugin.of(
                        KnownLinks.KIND,
                        "own",
                        "Your own commits that name an issue, with the keys cut out.",
                        part -> new OwnLinks(part.get(COMMITS), part.get(ISSUES)),
                        COMMITS,
                        ISSUES),
                Plugin.of(
                        KnownLinks.KIND,
                        "sap",
                        "The SAP commits that name a JIRA issue of the corpus.",
                        part -> new Stored(LinkSets::sap, LinkSets::sapCommits)),
                Plugin.of(
                        KnownLinks.KIND,
                        "apache",
                        "600 commits from each of five Apache projects, with the issue that each message named.",
                        part -> new Stored(LinkSets::apache, LinkSets::apacheCommits)));
    }

    private static Dataset queries(Part<Dataset> part) {
        Search search = new Search(part.get(POOL), part.get(Search.WHEN));
        return new RankingDataset<>(
                part.get(LINKS).name(),
                LinkView.LINKS,
                Match::key,
                workspace -> new LinkData(part.get(LINKS), workspace).queries(commit -> search, true));
    }

    private static Object pathOrAddress(Value value) {
        return value.text().matches("(?i)[a-z]{2,}:.*") ? value.text() : value.path();
    }

    /** One whose links are in the bundle, and whose commits are in the source data. */
    private record Stored(Function<Workspace, Summary> stored, Function<Workspace, Stream<Commit>> commits)
            implements KnownLinks {
        @Override
        public List<Linked> links(Workspace workspace) {
            Map<String, Commit> byKey = new HashMap<>();
            commits.apply(workspace)
                    .forEach(commit -> byKey.put(LabelledCommit.key(commit.repo(), commit.id()), commit));
            List<Linked> links = new ArrayList<>();
            for (Truth truth : stored.apply(workspace).truths()) {
                Commit commit = byKey.get(LabelledCommit.key(truth.repo(), truth.commit()));
                if (commit == null) {
                    throw new InputException("The source data has a link for " + truth.commit()
                            + ", but not that commit. Add it, or remove the link.");
                }
                links.add(new Linked(commit, truth.issues()));
            }
            return links;
        }

        @Override
        public Issues issues(Workspace workspace) {
            return new SapCommits().issues(workspace);
        }

        @Override
        public boolean trainsLinkers() {
            return true;
        }

        @Override
        public Optional<Summary> summary(Workspace workspace) {
            return Optional.of(stored.apply(workspace));
        }
    }

    private static Summary sap(Workspace workspace) {
        LoadedCommits data = new CommitDataset(Datasets.sap(), new SapCommits()).load(workspace);
        List<Truth> truths = new ArrayList<>();
        Streams.forEachPair(data.examples().stream(), data.namedIssues().stream(), (commit, named) -> {
            List<String> inJira =
                    named.stream().filter(key -> !key.contains("#")).toList();
            if (!inJira.isEmpty()) {
                truths.add(new Truth(commit.repo(), commit.ids().get(0), inJira));
            }
        });
        return new Summary(new SapCommits().summary(workspace).orElseThrow().checksum(), truths);
    }

    private static Stream<Commit> sapCommits(Workspace workspace) {
        var dated = new SapCommits().commits(workspace).stream().filter(row -> row.time() != null);
        return dated.map(row -> row.commit().get());
    }

    private static Summary apache(Workspace workspace) {
        String checksum = workspace.source("links").checksum();
        Supplier<List<Truth>> read = () -> files(workspace, ".csv")
                .flatMap(file -> CsvFile.read(file, "repo", "commit", "issue").stream())
                .map(line -> new Truth(line.get("repo"), line.get("commit"), List.of(line.get("issue"))))
                .toList();
        return new Summary(checksum, workspace.store().list(Stage.of("true links", 1, checksum), Truth.class, read));
    }

    private static Stream<Commit> apacheCommits(Workspace workspace) {
        return files(workspace, ".jsonl.gz")
                .flatMap(file -> CommitFile.read(file).stream())
                .map(CommitFile.Entry::commit);
    }

    private static Stream<Path> files(Workspace workspace, String ending) {
        return workspace.source("links").files().get().stream()
                .filter(file -> file.toString().endsWith(ending));
    }
}
