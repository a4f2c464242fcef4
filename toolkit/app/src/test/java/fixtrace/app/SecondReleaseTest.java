package fixtrace.app;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.example.ExampleProject;
import fixtrace.source.file.CommitFile;
import fixtrace.source.git.GitRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What version 0.2.0 stored still opens. It wrote the files in the zip, from the example project and the bundle. */
class SecondReleaseTest {
    @TempDir
    Path folder;

    @BeforeEach
    void unpack() throws IOException {
        Stored.unpack("format-0.2.0.zip", folder);
    }

    @Test
    void aDetectorGivesTheScoresThatItGave() {
        Path scan = folder.resolve("scan.csv");
        Run.of("scan", ExampleProject.folder(), "--model", folder.resolve("detector.json.gz"), "--out", scan);
        assertThat(scan)
                .content()
                .contains(
                        "caa830a431e15e10dd8a48681bec14b2e18b20c1,1.18497647,",
                        "aa2d8eaf5938ad568a89ca25d9105db0305d8a18,1.1848495,");
    }

    @Test
    void aFinderGivesTheScoresThatItGave() {
        Path pairs = folder.resolve("pairs.csv");
        Run.of("supplements", ExampleProject.folder(), "--finder", folder.resolve("finder.json.gz"), "--out", pairs);
        assertThat(pairs)
                .content()
                .contains(
                        "14480b34a18d2815c49669e5f08a661660b6f2d5,bd46c00ecf9a941b81003da2b62fc73637a900ea,0.681731411,");
    }

    @Test
    void aCommitFileIsReadWhole() {
        List<CommitFile.Entry> entries = CommitFile.read(folder.resolve("commits.jsonl"));
        assertThat(entries)
                .hasSize(52)
                .filteredOn(entry -> entry.label().orElseThrow())
                .hasSize(15);
        try (GitRepository repository = ExampleProject.open()) {
            // The example's commits after its fix have other ids now.
            assertThat(entries)
                    .filteredOn(entry -> repository.holds(entry.commit().id()))
                    .hasSize(50)
                    .allSatisfy(entry -> assertThat(entry.commit())
                            .usingRecursiveComparison()
                            .comparingOnlyFields("message", "time", "author", "files")
                            .isEqualTo(repository.commit(entry.commit().id())));
        }
    }

    @Test
    void aResultsFolderRerunsAndTakesNewResults() throws IOException {
        Path results = folder.resolve("results");
        assertThat(Run.of("rerun", results).out()).contains("same results, 3 of 3 figures match");

        Path experiment = Files.copy(results.resolve("local/experiment.yaml"), folder.resolve("local.yaml"));
        assertThat(Run.of("run", experiment, "--out", results).status()).isZero();
        assertThat(results.resolve("local")).isDirectoryNotContaining("glob:**/earlier-*");
    }

    @Test
    void anArchiveWithAFileOfScoresReruns() {
        assertThat(Run.of("rerun", folder.resolve("archive.zip")).out()).contains("same results, 6 of 6 figures match");
    }
}
