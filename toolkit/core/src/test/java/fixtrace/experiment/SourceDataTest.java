package fixtrace.experiment;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static fixtrace.MockServer.at;
import static fixtrace.MockServer.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.google.common.hash.Hashing;
import fixtrace.MockServer;
import fixtrace.Samples;
import fixtrace.experiment.data.Datasets;
import fixtrace.experiment.data.origin.AuthorsData;
import fixtrace.experiment.data.origin.Downloads;
import fixtrace.hermes.CommitView;
import fixtrace.hermes.Detector;
import fixtrace.hermes.Hermes;
import fixtrace.io.AtomicFile;
import fixtrace.learn.Counts;
import fixtrace.learn.Splits;
import fixtrace.link.Corpus;
import fixtrace.link.Linker;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Issue;
import fixtrace.model.Link;
import fixtrace.plugin.Value;
import fixtrace.source.file.CommitFile;
import fixtrace.source.file.DataFiles;
import fixtrace.source.file.IssueFiles;
import fixtrace.source.git.HistoryWriter;
import fixtrace.source.web.ResumableFile;
import fixtrace.source.web.Web;
import fixtrace.work.Progress;
import fixtrace.work.Shard;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectInserter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The authors' files are made up here, in the shape that their loader reads. */
class SourceDataTest {
    private static final String DATASET = """
            [{"repo": "https://github.com/acme/shop", "commit_id": "abc", "commit_message": "Fix #7 and AB-1", "label": "pos",
              "jira_ticket_list": [{"name": "AB-1", "summary": "Leak", "description": null, "created_at": null, "comments": [{"body": "yes"}]}],
              "github_issue_list": [{"title": "Crash", "body": "", "created_at": "2020-01-01T00:00:00Z", "comments": []}],
              "commit": {"created_date": "Wed, 01 Jan 2020 00:00:00 GMT", "files": [{"file_name": "A.java", "patch": "@@ -1,2 +1,2 @@\\n context\\n-old()\\n+fresh()"}]}}]""";

    @RegisterExtension
    final MockServer server = new MockServer();

    @TempDir
    Path root;

    private Workspace workspace(boolean fromSource) {
        return new Workspace(
                new Folders(root, root.resolve("cache"), root.resolve("cache/data"), root.resolve("clones"), true),
                fromSource,
                Samples.WORKERS);
    }

    private AuthorsData data() {
        String id = new ObjectInserter.Formatter()
                .idFor(Constants.OBJ_BLOB, DATASET.getBytes(UTF_8))
                .name();
        AuthorsData.Blob dataset = new AuthorsData.Blob(URI.create(server.address() + "/dataset"), id);
        return new AuthorsData(
                root.resolve("cache"),
                new AuthorsData.Origins(dataset, dataset, URI.create(server.address() + "/record")),
                new ResumableFile(new Web(Map.of(), (wait, reason) -> {}), Progress.SILENT),
                line -> {});
    }

    private Downloads cloned(Workspace workspace) {
        return new Downloads(workspace, root.toUri() + "hosted/", Shard.ALL, line -> {});
    }

    private List<CommitFile.Entry> commits() {
        return CommitFile.read(root.resolve("cache/data/sap-commits.jsonl.gz"));
    }

    private List<Issue> issues() {
        return IssueFiles.read(DataFiles.at(root.resolve("cache/data/issues")), Samples.WORKERS)
                .issues();
    }

    @Test
    void aDownloadIsResumedCheckedAndImported() {
        server.stubFor(at("/dataset").willReturn(aResponse().withBody("something else")));
        assertThatThrownBy(() -> data().commits(Optional.empty())).hasMessageContaining("wrong checksum");

        AtomicFile.write(root.resolve("cache/downloads/dataset.partial"), DATASET.substring(0, 100));
        server.stubFor(at("/dataset")
                .withHeader("Range", equalTo("bytes=100-"))
                .willReturn(aResponse().withStatus(206).withBody(DATASET.substring(100))));
        data().commits(Optional.empty());
        assertThat(commits())
                .containsExactly(new CommitFile.Entry(
                        new Commit(
                                "acme/shop",
                                "abc",
                                "Fix #7 and AB-1",
                                Samples.START,
                                "",
                                List.of(FileChange.ofWords("A.java", 1, 1, "fresh", "old"))),
                        Optional.of(true),
                        true));
        assertThat(issues())
                .extracting(Issue::key, Issue::title)
                .containsExactly(tuple("AB-1", "Leak"), tuple("acme/shop#7", "Crash"));
    }

    @Test
    @SuppressWarnings("deprecation") // MD5 is the checksum that Zenodo gives
    void theCorpusIsReadAmongItsNulls() {
        String part = "[null, \"null\", \"{\\\"name\\\": \\\"AB-2\\\", \\\"summary\\\": \\\"Slow\\\"}\"]";
        server.stubFor(at("/record")
                .willReturn(json("{'files': [{'key': 'a.txt', 'checksum': 'md5:"
                        + Hashing.md5().hashString(part, UTF_8) + "', 'links': {'self': '/a'}}]}")));
        server.stubFor(at("/a").willReturn(aResponse().withBody(part)));
        data().issues(Optional.empty());
        assertThat(issues()).containsExactly(Samples.issue("AB-2", "Slow"));
    }

    @Test
    void rebuiltCommitsJoinTheBundleAndThoseThatAreLostAreLeftOutForAll() throws IOException {
        List<CommitFile.Entry> original = new ArrayList<>();
        try (HistoryWriter writer = new HistoryWriter(root.resolve("hosted/acme/shop"))) {
            for (int i = 0; i < 20; i++) {
                String id = writer.commit(i % 2 == 0 ? "Escape input" : "Tidy", Map.of("f", "name" + i + "\n"));
                writer.branch(i == 0 ? "main" : "b" + i, id);
                original.add(new CommitFile.Entry(
                        new Commit(
                                "acme/shop",
                                id.substring(0, 10),
                                i % 2 == 0 ? "Escape input" : "Tidy",
                                Samples.START,
                                "",
                                List.of(Samples.adding("f", "name" + i))),
                        Optional.of(i % 2 == 0),
                        true));
            }
        }
        Commit lost = new Commit("acme/gone", "abcdef1", "Tidy", Samples.START, "", List.of(Samples.adding("f", "x")));
        original.add(new CommitFile.Entry(lost, Optional.of(false), true));
        CommitFile.write(original, root.resolve("cache/data/sap-commits.jsonl.gz"));
        IssueFiles.write(List.of(Samples.issue("AB-1", "")), root.resolve("cache/data/issues/a.jsonl"));
        Function<Detector, Experiment> with =
                system -> Experiment.on(Datasets.sap()).system("s", system).splits(Splits.random(2));
        Runner.bundle(List.of(with.apply(Hermes.sabetta()).plan()), workspace(true), root.resolve("experiments/data"));
        Files.delete(root.resolve("cache/data/sap-commits.jsonl.gz"));

        CommitView lines =
                commit -> Counts.of(commit.files().get(0).hunks().get(0).added());
        Experiment readingLines = with.apply(Hermes.sabetta().views("message").plus("lines", lines));
        assertThatThrownBy(() -> readingLines.run(workspace(false))).hasMessageContaining("data get rebuild");

        assertThat(new Downloads(workspace(false), root.toUri() + "hosted/", Shard.ALL, line -> {}).sap())
                .containsExactly("acme/gone");

        assertThat(commits()).filteredOn(CommitFile.Entry::hasPatch).hasSize(20);
        assertThat(with.apply(Hermes.sabetta())
                        .run(workspace(false))
                        .provenance()
                        .origins())
                .doesNotContain("source data");
        assertThat(with.apply(Hermes.sabetta().views("phrases"))
                        .run(workspace(true))
                        .value("f1"))
                .isEqualTo(1);

        CommitView ofSomeFiles = new CommitView() {
            @Override
            public Counts of(Commit commit) {
                return commit.files().stream().anyMatch(file -> file.path().equals("f"))
                        ? lines.of(commit)
                        : new Counts();
            }

            @Override
            public boolean needsLines() {
                return true;
            }
        };
        for (CommitView view : List.of(lines, ofSomeFiles)) {
            assertThat(with.apply(Hermes.sabetta().plus("own", view))
                            .run(workspace(true))
                            .notes())
                    .anyMatch(note -> note.contains("computed from the commits of 'data get rebuild'"));
        }
        assertThat(with.apply(Hermes.sabetta().plus("own", Hermes.PATCH))
                        .run(workspace(true))
                        .notes())
                .noneMatch(note -> note.contains("data get rebuild"));

        Result joined = readingLines
                .system("bundled", Hermes.sabetta())
                .baseline("bundled")
                .run(workspace(false));
        assertThat(joined.predictions().stringColumn("repo")).hasSize(2 * 20).containsOnly("acme/shop");
        assertThat(joined.notes()).contains("Left out for every system: acme/gone abcdef1.");
        assertThat(joined.provenance().origins())
                .containsPattern("bundle: .*message counts.* source data: .*lines counts");
    }

    @Test
    void theirRecoveredLinksAndTrueDatesAreKept() throws IOException {
        Path zip = root.resolve("sub_enhanced_dataset_th_100.txt.zip");
        try (var archive = FileSystems.newFileSystem(zip, Map.of("create", "true"))) {
            Files.writeString(archive.getPath("enhanced.txt"), """
            [{"repo": "https://github.com/acme/shop", "commit_id": "abc", "commit_message": "Tidy", "label": 1,
              "jira_ticket_list": [{"name": "XY-9", "summary": "Far", "created_at": "2021-01-01T00:00:00Z", "resolution_date": "2020-01-01 00:00:00", "comments": [{"body": "late"}]}],
              "github_issue_list": [{"title": "Open", "created_at": "2020-01-01 00:00:00", "closed_at": "None"}]}]""");
        }
        data().commits(Optional.of(Files.writeString(root.resolve("full.txt"), DATASET)));
        data().links(Optional.of(zip));

        assertThat(issues())
                .hasSize(4)
                .contains(
                        new Issue("XY-9", "Far", "", List.of("late"), null, Samples.START),
                        new Issue("acme/shop#abc.1", "Open", "", List.of(), Samples.START, null));
        Linker recorded = Linker.KIND
                .read(Value.of(Map.of("use", "recorded", "file", root.resolve("cache/data/authors-links.csv"))))
                .get();
        assertThat(recorded.rank(commits().get(0).commit(), new Corpus(issues(), Samples.WORKERS).pool()))
                .extracting(Link::issue)
                .containsExactly("AB-1", "acme/shop#7", "XY-9", "acme/shop#abc.1");
    }

    @Test
    void aProjectWhoseCopyIsGoneComesFromUpstreamAndOneFailureStopsNoOther() throws IOException {
        String head;
        try (HistoryWriter writer = new HistoryWriter(root.resolve("hosted/opencv/opencv"))) {
            head = writer.commit("Start", Map.of("f", "x\n"));
            writer.branch("main", head);
        }
        AtomicFile.write(
                root.resolve("cache/data/supplements/projects.csv"),
                "project,copy,head\nswift,gone/swift,%s\nopencv,gone/opencv,%s".formatted(head, head));
        AtomicFile.write(
                root.resolve("cache/data/supplements/pairs.csv"), "project,fix,child,supplementary\nopencv,a,b,no");

        assertThat(cloned(workspace(true)).clones()).containsExactly("swift");
        assertThat(root.resolve("clones/opencv")).isDirectory();
    }
}
