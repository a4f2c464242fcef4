package fixtrace.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.experiment.data.KnownFixes;
import fixtrace.experiment.data.origin.BundleCheck;
import fixtrace.experiment.data.origin.Downloads;
import fixtrace.io.AtomicFile;
import fixtrace.io.YamlFile;
import fixtrace.source.file.CommitFile;
import fixtrace.source.file.IssueFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import fixtrace.work.Shard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The work that needs whole repositories, on two made-up ones: the task histories, and tracing the bundle to its source. */
class ClonesTest {
    @TempDir
    Path root;

    private Folders folders;
    private final List<CommitFile.Entry> entries = new ArrayList<>();

    /** Every fifth commit escapes input and is a fix. The others are smaller. */
    @BeforeEach
    void writeData() throws IOException {
        folders = MadeUpData.folders(root);
        for (String name : List.of("shop", "blog")) {
            List<String> ids = new ArrayList<>();
            try (HistoryWriter writer = new HistoryWriter(folders.clones().resolve(name)).by(name)) {
                for (int i = 0; i < 40; i++) {
                    ids.add(writer.commit(
                            (i % 5 == 0 ? "Escape input " : "Tidy layout ") + i,
                            Map.of(
                                    "File" + i + ".java",
                                    i % 5 == 0 ? "escape(input);\nname" + i + "();\n" : "name" + i + "();\n"),
                            ids.stream().skip(Math.max(0, i - 1)).toArray(String[]::new)));
                }
                writer.branch("main", ids.get(39));
            }
            try (GitRepository repository = GitRepository.open(folders.clones().resolve(name))) {
                for (int i = 0; i < 40; i++) {
                    entries.add(new CommitFile.Entry(
                            repository.commit(ids.get(i)).in("acme/" + name), Optional.of(i % 5 == 0), true));
                }
            }
        }
        String head = entries.get(39).commit().id();
        CommitFile.write(entries, folders.data().resolve("sap-commits.jsonl.gz"));
        IssueFiles.write(List.of(Samples.issue("AB-1", "")), folders.data().resolve("issues/a.jsonl"));
        AtomicFile.write(
                folders.data().resolve("scan/known-fixes.csv"),
                "repo,rev,commit\nacme/shop,main," + entries.get(5).commit().id());
        AtomicFile.write(
                folders.data().resolve("supplements/projects.csv"), "project,copy,head\nshop,acme/shop," + head);
        AtomicFile.write(
                folders.data().resolve("supplements/pairs.csv"),
                "project,fix,child,supplementary\nshop,"
                        + entries.get(38).commit().id() + "," + head + ",yes");
    }

    private Plan plan(String yaml) {
        return ExperimentFile.read("plan", YamlFile.parse(yaml), root);
    }

    @Test
    void aHistoryIsRankedByADetectorThatNeverSawIt() {
        Plan plan = plan("{task: histories, system: {use: sabetta, views: [message]}}");
        Result result = Runner.run(plan, new Workspace(folders, true, Samples.WORKERS));

        // The known fix ties with the seven other fixes, and is ahead of the 32 other commits.
        assertThat(result.value("sabetta auc")).isCloseTo((32 + 7 / 2.0) / 39, within(1e-9));
        assertThat(result.value("smallest-first auc")).isCloseTo(7 / 2.0 / 39, within(1e-9));
        // To escape is a topic word, and of the other fixes only the first has as short a message.
        assertThat(result.value("keywords auc")).isCloseTo((38 + 1 / 2.0) / 39, within(1e-9));

        entries.replaceAll(entry -> new CommitFile.Entry(
                entry.commit(),
                entry.label().map(label -> label != entry.commit().repo().endsWith("shop")),
                true));
        CommitFile.write(entries, folders.data().resolve("sap-commits.jsonl.gz"));
        assertThat(Runner.run(plan, new Workspace(folders, true, Samples.WORKERS))
                        .scores())
                .as("with the tested project's labels reversed")
                .isEqualTo(result.scores());
    }

    @Test
    void withoutSourceDataTheShippedFixesAreUsedAndTheirClonesAskedFor() throws IOException {
        Files.delete(folders.data().resolve("scan/known-fixes.csv"));
        Workspace workspace = new Workspace(folders, false, Samples.WORKERS);

        assertThat(KnownFixes.byRepository(workspace).values())
                .hasSize(6)
                .flatMap(fixes -> fixes)
                .hasSize(78);
        assertThatThrownBy(() -> Runner.run(plan("task: histories"), workspace))
                .hasMessageContainingAll("apache/tika", "'./fixtrace data get histories'");
    }

    @Test
    void gettingTheHistoriesClonesWhatTheKnownFixesName() throws IOException {
        Files.move(
                folders.clones().resolve("shop"),
                Files.createDirectories(root.resolve("hosted/acme")).resolve("shop"));
        Workspace workspace = new Workspace(folders, true, Samples.WORKERS);

        assertThat(new Downloads(workspace, root.toUri() + "hosted/", Shard.ALL, line -> {}).histories())
                .isEmpty();
        assertThat(Runner.run(plan("{task: histories, system: sabetta}"), workspace)
                        .value("sabetta all positives"))
                .isOne();
    }

    @Test
    void verifyingFindsTheOneRowThatItsRepositoryDoesNotGive() {
        CommitFile.Entry forged = entries.get(3);
        entries.set(3, new CommitFile.Entry(forged.commit().withMessage("Something else"), forged.label(), true));
        CommitFile.write(entries, folders.data().resolve("sap-commits.jsonl.gz"));
        Runner.bundle(
                List.of(plan("tasks: [{dataset: sap, systems: [sabetta]}, {dataset: supplements, systems: [sup-2]}]")),
                new Workspace(folders, true, Samples.WORKERS),
                folders.bundle());
        Folders bundleOnly =
                new Folders(folders.home(), root.resolve("empty"), root.resolve("empty"), folders.clones(), false);

        List<BundleCheck.Compared> sample =
                BundleCheck.sample(new Workspace(bundleOnly, false, Samples.WORKERS), 100, 1);

        assertThat(sample)
                .hasSize(80 + 1)
                .filteredOn(row -> !row.equal())
                .containsExactly(
                        new BundleCheck.Compared("acme/shop", forged.commit().id(), false, 0));
    }
}
