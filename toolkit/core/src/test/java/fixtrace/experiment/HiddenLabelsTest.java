package fixtrace.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.experiment.data.Datasets;
import fixtrace.experiment.data.Issues;
import fixtrace.experiment.data.KnownLinks;
import fixtrace.experiment.data.links.LinkData;
import fixtrace.experiment.data.links.Search;
import fixtrace.hermes.CommitView;
import fixtrace.hermes.Detector;
import fixtrace.hermes.IssueView;
import fixtrace.io.AtomicFile;
import fixtrace.learn.Counts;
import fixtrace.learn.Example;
import fixtrace.learn.RowView;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.system.Classifier;
import fixtrace.link.Linker;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import fixtrace.source.file.CommitFile;
import fixtrace.source.file.IssueFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import fixtrace.supbc.Finder;
import fixtrace.supbc.PairView;
import fixtrace.supbc.later.CandidateView;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Spying views note all that a dataset shows them. None of it may tell the label, or what the label was made from. */
class HiddenLabelsTest {
    private static final Issue ISSUE = Samples.issue("AB-12", "The cart leaks");

    @TempDir
    Path root;

    private Folders folders;
    private final Set<String> seen = new ConcurrentSkipListSet<>();

    /** A base, the two commits of a pull request, and its merge. */
    private final List<Commit> commits = new ArrayList<>();

    @BeforeEach
    void writeShop() throws IOException {
        folders = MadeUpData.folders(root);
        try (HistoryWriter writer = new HistoryWriter(folders.clones().resolve("shop"))) {
            String base = writer.commit("Start the shop", Map.of("a.c", "start();\n"));
            String fix = writer.commit("AB-12 Fix the leak", Map.of("a.c", "close();\n"), base);
            String rest = writer.commit("Close it twice", Map.of("b.c", "again();\n"), fix);
            writer.branch("main", writer.commit("Merge pull request #7 from ada/fix-leak", Map.of(), base, rest));
        }
        try (GitRepository shop = GitRepository.open(folders.clones().resolve("shop"))) {
            Lists.reverse(shop.history("main").revisions()).forEach(commit -> commits.add(shop.commit(commit.id())));
        }
        IssueFiles.write(List.of(ISSUE), folders.data().resolve("issues/all.jsonl"));
        write("supplements/projects.csv", "project,copy,head\nshop,acme/shop," + id(3));
        writePairs(true);
    }

    private String id(int commit) {
        return commits.get(commit).id();
    }

    private Path write(String name, String text) {
        AtomicFile.write(folders.data().resolve(name), text);
        return folders.data().resolve(name);
    }

    private void writePairs(boolean label) {
        write(
                "supplements/pairs.csv",
                "project,fix,child,supplementary,kind\nshop,%s,%s,%s,%s"
                        .formatted(id(1), id(2), label, label ? "extends" : ""));
    }

    private Path writeCommits(String name, int fix) {
        CommitFile.write(
                Lists.transform(
                        commits,
                        commit -> new CommitFile.Entry(
                                commit, Optional.of(commit.id().equals(id(fix))), true)),
                folders.data().resolve(name));
        return folders.data().resolve(name);
    }

    private Workspace workspace() {
        return new Workspace(folders, true, Samples.WORKERS);
    }

    private static Part<Dataset> dataset(Map<String, Object> settings) {
        return Dataset.KIND.read(Value.of(settings));
    }

    private Counts note(Object... items) {
        for (Object item : items) {
            seen.add(item.toString());
        }
        return Counts.of("seen", 1);
    }

    private static Part<Classifier> with(Part<Classifier> system, View<?>... spies) {
        List<Part<View<?>>> views = new ArrayList<>();
        for (View<?> spy : spies) {
            views.add(View.KIND.adHoc("spy" + views.size(), spy));
        }
        return system.with("views", views);
    }

    private List<String> shown(Part<Dataset> dataset, Part<Classifier> system) {
        seen.clear();
        dataset.get().load(workspace()).columns(List.of(system));
        return List.copyOf(seen);
    }

    private List<String> shownToDetectors(Part<Dataset> dataset) {
        RowView ofAllRows = new RowView() {
            @Override
            public Counts of(Example row) {
                return note(row);
            }

            @Override
            public ViewColumn column(String name, List<Example> rows) {
                rows.forEach(this::of);
                return RowView.super.column(name, rows);
            }
        };
        return shown(
                dataset,
                with(Detector.named("sabetta").part(), (CommitView) this::note, (IssueView) this::note, ofAllRows));
    }

    private List<String> shownToFinders(Part<Dataset> dataset) {
        PairView spy = pair -> note(pair.fix().commit(), pair.child().commit());
        return shown(dataset, with(Finder.named("local").part(), spy));
    }

    /** @param withFix the dataset in which the commit of that number is the only fix */
    private void assertLabelsChangeNothing(Function<Integer, Part<Dataset>> withFix) {
        assertThat(shownToDetectors(withFix.apply(1)))
                .anyMatch(item -> item.startsWith("Commit["))
                .anyMatch(item -> item.startsWith("Issue["))
                .anyMatch(item -> item.startsWith("Example["))
                .isEqualTo(shownToDetectors(withFix.apply(2)));
    }

    @Test
    void sap() {
        assertLabelsChangeNothing(fix -> {
            writeCommits("sap-commits.jsonl.gz", fix);
            return Datasets.sap();
        });
    }

    @Test
    void ownCommitsFromAFile() {
        assertLabelsChangeNothing(fix -> dataset(Map.of(
                "use",
                "own",
                "commits",
                writeCommits("mine.jsonl", fix),
                "issues",
                folders.data().resolve("issues"))));
    }

    @Test
    void ownLabelsWithTheirTagsAndAdvisories() {
        assertLabelsChangeNothing(fix -> {
            Path labels = write(
                    "mine.csv",
                    "repo,commit,label,tag,advisory\nshop,%s,yes,urgent,CVE-2020-1\nshop,%s,no,,"
                            .formatted(id(fix), id(3 - fix)));
            return Datasets.own(labels.toString()).with("issues", folders.data().resolve("issues"));
        });
    }

    @Test
    void advisories() {
        Set<String> ids = MadeUpData.writeAdvisories(folders, id -> "Tidy up");

        List<String> shown = shownToDetectors(Datasets.advisories().with("small", true));

        assertThat(shown).hasSize(2 * ids.size());
        assertThat(Set.copyOf(Lists.transform(shown, item -> item.replaceAll("[0-9a-f]{40}", ""))))
                .as("but for their ids, all commits look alike, and so do all rows")
                .hasSize(2);
    }

    @Test
    void supplements() {
        List<String> ofASupplement = shownToFinders(Datasets.supplements());
        writePairs(false);

        assertThat(shownToFinders(Datasets.supplements())).isNotEmpty().isEqualTo(ofASupplement);
    }

    @Test
    void requestsShowTheCommitsAndNotTheMergeThatLabelsThem() {
        assertThat(shownToFinders(Datasets.named("requests")))
                .containsExactlyInAnyOrderElementsOf(Lists.transform(commits.subList(0, 3), Commit::toString));
    }

    @ParameterizedTest
    @ValueSource(strings = {"supplements", "requests", "follow-ups"})
    void pairsRefuseAViewOfRows(String name) {
        Part<Dataset> pairs = name.equals("follow-ups")
                ? Datasets.named(name)
                        .with("pairs", write("mine.csv", "repo,fix,follow_up\nshop," + id(1) + "," + id(2)))
                : Datasets.named(name);

        assertThatThrownBy(() -> shown(pairs, with(Finder.named("local").part(), (RowView) this::note)))
                .hasMessageContaining("takes views of pairs");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Widen it\n\nIt was tight.\n\nFixes: ID",
                "Widen it\n\nFixes: ID (\"Fix the packet length\")\nIt was tight.",
                "Widen it\n\nFixes: ID (\"Fix the\npacket length\")\n\nIt was tight.",
                "Widen it\n\nIt was tight.\nBroken by commit ID\n(\"Fix the packet length\").",
                "Widen it\r\n\r\nIt was tight.\r\n\r\nA follow-up to\r\n\r\nID",
                "Widen it\n\nIt was tight.\n\nRegression from https://example.org/acme/net/commit/ID"
            })
    void followUps(String declaring) throws IOException {
        assertFollowUpsShow(declaring, "Fix the packet length", "Widen it\nIt was tight.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Follow-up to ID",
                "Widen it, missed in ID\n\nIt was tight.",
                "fixup! Fix the packet length",
                "Mend a regression from\nID"
            })
    void aFollowUpThatLosesItsSubjectDoesNotStandOut(String declaring) throws IOException {
        assertFollowUpsShow(declaring, "");
    }

    /** Three later commits have one message, but for the declaration in the second. The fix declares too. */
    private void assertFollowUpsShow(String declaring, String... messages) throws IOException {
        String fix;
        String followUp;
        try (HistoryWriter writer = new HistoryWriter(folders.clones().resolve("net"))) {
            String start = writer.commit("Start", Map.of("a.c", "start();\n"));
            fix = writer.commit("Fix the packet length\n\nFixes: " + start, Map.of("a.c", "check();\n"), start);
            String before = writer.commit("Widen it\n\nIt was tight.", Map.of("b.c", "b();\n"), fix);
            followUp = writer.commit(declaring.replace("ID", fix.substring(0, 12)), Map.of("c.c", "c();\n"), before);
            writer.branch("main", writer.commit("Widen it\n\nIt was tight.", Map.of("d.c", "d();\n"), followUp));
        }
        Part<Dataset> dataset = Datasets.named("follow-ups")
                .with("pairs", write("mine.csv", "repo,fix,follow_up\nnet," + fix + "," + followUp));
        PairView ofPair = pair ->
                note(pair.fix().commit().message(), pair.child().commit().message());
        CandidateView ofMessages = it -> note(
                it.fix().message(),
                it.later().message(),
                it.pair().fix().commit().message(),
                it.pair().child().commit().message());
        CandidateView amongRivals = it -> note(
                it.evidence(), ((CandidateView) View.KIND.named("like-messages").get()).of(it));
        Part<Classifier> finder = Finder.named("follow-up").part();

        assertThat(shown(dataset, with(finder, ofPair, ofMessages))).containsExactly(messages);
        assertThat(shown(dataset, with(finder, amongRivals)))
                .as("one evidence and one vector for all")
                .hasSize(2);
    }

    private List<String> shownToLinkers(Part<KnownLinks> links) {
        Linker spy = (commit, pool) -> {
            note(commit.message().strip());
            return List.of();
        };
        new LinkData(links, workspace()).rankings(Linker.KIND.adHoc("spy", spy), new Search("corpus", "looking-back"));
        return List.copyOf(seen);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sap", "apache", "own"})
    void linkSets(String name) {
        Path file = writeCommits(name.equals("apache") ? "links/shop.jsonl.gz" : "sap-commits.jsonl.gz", 1);
        write(
                "links/truth.csv",
                "repo,commit,issue\n%s,%s,AB-12".formatted(commits.get(1).repo(), id(1)));
        Object settings = name.equals("own")
                ? Map.of("use", name, "commits", file, "issues", folders.data().resolve("issues"))
                : name;

        assertThat(shownToLinkers(KnownLinks.KIND.read(Value.of(settings)))).containsExactly("Fix the leak");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ab-12", "[AB_12]", "bugfix/AB12", "MY_AB-12:", "https://example.org/browse/AB-12"})
    void aPlugInsLinkSet(String key) {
        KnownLinks mine = new KnownLinks() {
            @Override
            public List<Linked> links(Workspace workspace) {
                return List.of(new Linked(Samples.commit(key + " Fix the leak"), List.of("AB-12")));
            }

            @Override
            public Issues issues(Workspace workspace) {
                return Issues.of(List.of(ISSUE), workspace);
            }
        };

        assertThat(shownToLinkers(KnownLinks.KIND.adHoc("mine", mine))).containsExactly("Fix the leak");
    }
}
