package fixtrace.app;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.example.ExampleProject;
import fixtrace.source.file.IssueFiles;
import fixtrace.work.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What version 0.1.0 stored still opens. It wrote the files in the zip, from the example project and the bundle. */
class FormatOneTest {
    @TempDir
    Path folder;

    @BeforeEach
    void unpack() throws IOException {
        Stored.unpack("format-1.zip", folder);
    }

    @Test
    void aModelGivesTheScoresThatItGave() {
        Path scan = folder.resolve("scan.csv");

        Run.of("scan", ExampleProject.folder(), "--model", folder.resolve("detector.json.gz"), "--out", scan);

        assertThat(scan)
                .content()
                .contains(
                        "54f9be1e3acc45e8dbeeb482d796caf4a45c763b,-0.188004929,",
                        "ad2081ffa3cf5d31bfcb69423b6c9f307aca323a,-0.191838084,");
    }

    @Test
    void anIssueFileIsReadWhole() {
        assertThat(IssueFiles.read(List.of(folder.resolve("issues.jsonl")), Workers.standard())
                        .issues())
                .isEqualTo(ExampleProject.issues());
    }

    @Test
    void aResultsFolderRerunsAndTakesNewResultsWithoutLosingAnEdit() throws IOException {
        Path results = folder.resolve("results");
        assertThat(Run.of("rerun", results).out())
                .contains("same results, 3 of 3 figures match")
                .doesNotContain("CHANGELOG");
        Files.writeString(results.resolve("local/tables.md"), "my remark", StandardOpenOption.APPEND);
        Path experiment = Files.copy(results.resolve("local/experiment.yaml"), folder.resolve("local.yaml"));

        assertThat(Run.of("run", experiment, "--out", results).status()).isZero();

        assertThat(results.resolve("local/earlier-tables.md")).content().endsWith("my remark");
        assertThat(results.resolve("local/tables.md"))
                .content()
                .contains("0.43")
                .doesNotContain("my remark");
    }

    @Test
    void anArchiveRerunsAndNamesBothBuildsWhereResultsDiffer() {
        Run run = Run.of("rerun", folder.resolve("archive.zip"));

        assertThat(run.out())
                .contains("matches  labels all sabetta random f1: 0.296296296", "the predictions differ")
                .containsPattern("build: was \\p{XDigit}+, is \\p{XDigit}+\\. CHANGELOG\\.md says which figures moved");
    }

    @Test
    void whatWasStoredWithTheFormerViewShapeKeepsItsScores() {
        Path scan = folder.resolve("scan.csv");

        Run.of("scan", ExampleProject.folder(), "--model", folder.resolve("shape.json.gz"), "--out", scan);

        assertThat(scan).content().contains("ad2081ffa3cf5d31bfcb69423b6c9f307aca323a,0.751311767,");
        assertThat(Run.of("rerun", folder.resolve("shape.zip")).out()).contains("same results");
    }
}
