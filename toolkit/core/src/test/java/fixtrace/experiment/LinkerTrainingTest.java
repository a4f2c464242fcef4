package fixtrace.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.experiment.data.Datasets;
import fixtrace.experiment.task.Training;
import fixtrace.io.AtomicFile;
import fixtrace.io.YamlFile;
import fixtrace.link.Linkers;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.plugin.Value;
import fixtrace.rank.Rankers;
import fixtrace.source.file.CommitFile;
import fixtrace.source.file.IssueFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tech.tablesaw.api.Table;

/** In three made-up projects, a commit comes a day after its issue. Five issues at a time have the same title. */
class LinkerTrainingTest {
    private static final List<String> TOPICS =
            List.of("socket leak", "button colour", "parser crash", "slow query", "broken link", "wrong total");

    @TempDir
    Path root;

    /** @param shift moves the true links of the project PA to other issues */
    private Workspace workspace(int shift) {
        Folders folders = MadeUpData.folders(root);
        List<Issue> issues = new ArrayList<>();
        List<CommitFile.Entry> commits = new ArrayList<>();
        StringBuilder truth = new StringBuilder("repo,commit,issue\n");
        for (String project : List.of("PA", "PB", "PC")) {
            for (int i = 0; i < 30; i++) {
                Instant opened = Samples.START.plus(Duration.ofDays(40L * i));
                String topic = TOPICS.get(i % TOPICS.size());
                issues.add(new Issue(project + "-" + i, topic, "", List.of(), opened, null));
                Commit commit = new Commit(
                        "acme/" + project,
                        project + i,
                        project + "-" + i + " Mend the " + topic,
                        opened.plus(Duration.ofDays(1)),
                        "",
                        List.of(Samples.adding("f", "name" + i)));
                commits.add(new CommitFile.Entry(commit, Optional.of(false), true));
                if (!project.equals("PC")) {
                    truth.append("%s,%s,%s-%d\n"
                            .formatted(
                                    commit.repo(),
                                    commit.id(),
                                    project,
                                    (i + (project.equals("PA") ? shift : 0)) % 30));
                }
            }
        }
        IssueFiles.write(issues, folders.data().resolve("issues/all.jsonl"));
        CommitFile.write(commits.subList(0, 60), folders.data().resolve("links/commits.jsonl.gz"));
        CommitFile.write(commits.subList(60, 90), folders.data().resolve("sap-commits.jsonl.gz"));
        AtomicFile.write(folders.data().resolve("links/truth.csv"), truth.toString());
        return new Workspace(folders, true, Samples.WORKERS);
    }

    private Result measure(Object linker, int shift) {
        Value task = Value.of(
                Map.of("task", "link", "links", "apache", "linkers", Map.of("it", linker), "pools", "project"));
        return Runner.run(ExperimentFile.read("links", task, root), workspace(shift));
    }

    @Test
    void aTrainedModelLearnsWhatTheTextCannotTell() {
        Path model = root.resolve("linker.json.gz");
        Training.linker(Linkers.named("fielded"), workspace(0)).write(model);

        assertThat(measure("bm25", 0).value("p@1")).isCloseTo(0.2, within(1e-9));
        assertThat(measure(Linkers.named("fielded").with("model", model), 0).value("p@1"))
                .isEqualTo(1);
    }

    @Test
    void linkersAreTestedAgainstABaselineAndAModelNamesItsFeatures() {
        Value task =
                YamlFile.parse("{task: link, links: apache, linkers: [bm25, dates], pools: project, baseline: bm25}");
        Result result = Runner.run(ExperimentFile.read("links", task, root), workspace(0));

        assertThat(result.value("dates gain")).isCloseTo(0.8, within(1e-9));
        assertThat(result.value("dates p")).isLessThan(0.001);
        assertThat(Selector.of("bm25 p@1").one(result.scores()).interval().high())
                .isBetween(0.25, 0.4);
        assertThat(Training.linker(Linkers.named("fielded"), workspace(0))
                        .provenance()
                        .get("features")
                        .toString())
                .contains("message to title", "lead in code terms");
    }

    @Test
    void theLinkersViewsCanBeAblated() {
        Value task = YamlFile.parse("""
            task: rank
            dataset: {use: links, pool: project}
            systems: {ours: {use: fielded, learner.rounds: 20}}
            ablate: [{system: ours, how: subsets, views: [link-dates, link-score]}]
            splits: [{use: project, folds: 2}]
            """);
        Result result = Runner.run(ExperimentFile.read("links", task, root), workspace(0));

        assertThat(result.value("ours queries")).isEqualTo(60);
        assertThat(result.value("ours p@1")).isEqualTo(1);
        // Without dates, the five issues of one title tie.
        assertThat(result.value("ours-only-link-message+link-patch+link-ids+link-context p@1"))
                .isCloseTo(0.2, within(1e-9));
    }

    @Test
    void theLinkersViewsCanBeExported() throws IOException {
        new Matrix(Datasets.named("links").with("pool", "project"), Rankers.KIND.named("fielded"), workspace(0))
                .write(root.resolve("links.libsvm"));

        assertThat(Files.readAllLines(root.resolve("links.libsvm")))
                .hasSize(60 * 30)
                .filteredOn(line -> line.startsWith("+1"))
                .hasSize(60);
        assertThat(root.resolve("links.libsvm.rows.csv"))
                .content()
                .startsWith("repo,query,candidate,label,")
                .contains("acme/PA,PA3,PA-3,true", "acme/PA,PA3,PA-9,false");
        assertThat(root.resolve("links.libsvm.terms.csv"))
                .content()
                .containsPattern("link-message,\\w+,lead in message to title")
                .containsPattern("link-dates,\\w+,days open");
    }

    @Test
    void aProjectsOwnLinksDoNotReachItsRankings() {
        BiFunction<Result, String, List<Double>> scores = (result, repo) -> {
            Table rows = result.predictions();
            return rows.where(rows.stringColumn("repo").isEqualTo(repo))
                    .doubleColumn("score")
                    .asList();
        };
        Result right = measure("fielded", 0);
        Result shifted = measure("fielded", TOPICS.size());

        assertThat(scores.apply(shifted, "acme/PA")).isNotEmpty().isEqualTo(scores.apply(right, "acme/PA"));
        assertThat(scores.apply(shifted, "acme/PB")).isNotEqualTo(scores.apply(right, "acme/PB"));
    }
}
