package fixtrace.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import fixtrace.example.ExampleProject;
import fixtrace.experiment.ExperimentFile;
import fixtrace.experiment.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "reproduce hermes-tabel4; Did you mean 'hermes-table4'? Valid:",
                "reprodce; Commands: reproduce, run",
                "run missing.yaml; missing.yaml does not exist",
                "reproduce --threads 0; at least 1",
                "reproduce --from-source; Run './fixtrace data get commits'",
                "reproduce --out pom.xml; results need a folder",
                "notebooks --ijava missing.jar; --ijava"
            })
    void aMistakeGetsOneLineAndStatus2(String arguments, String message) {
        Run run = Run.of(Splitter.on(' ').splitToList(arguments).toArray());
        assertThat(run.err()).hasLineCount(1).contains(message);
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void tableVRunsFromTheBundleAndWritesItsFiles() {
        Run run = Run.of("reproduce", "hermes-table5", "--out", folder);
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("linked paper", "[confirmed]");
        assertThat(folder.resolve("hermes-table5/figure-1.svg")).content().contains("<svg");
        assertThat(folder.resolve("hermes-table5/predictions.csv"))
                .content()
                .startsWith("system,setting,repo,commit,issue,rank,score");
        assertThat(folder.resolve("summary.csv"))
                .content()
                .startsWith("experiment,dataset,project,system,setting,split,measure,value,paper");
    }

    @Test
    void everyShippedExperimentSurvivesBeingWrittenOut() throws IOException {
        Path experiments = Folders.fromEnvironment().experiments();
        assertThat(ExperimentFile.names(experiments)).contains("hermes-table4").allSatisfy(name -> {
            String yaml = ExperimentFile.yaml(ExperimentFile.named(name, experiments));
            assertThat(ExperimentFile.yaml(ExperimentFile.read(Files.writeString(folder.resolve("copy.yaml"), yaml))))
                    .isEqualTo(yaml);
        });
    }

    @Test
    void aScoreOutsideItsRangeGivesStatus1() throws IOException {
        Path file = Files.writeString(
                folder.resolve("mine.yaml"), "task: describe\ndataset: sap\nexpect: {commits: [1, 2]}\n");
        Run run = Run.of("run", file, "--out", folder.resolve("out"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("commits is 6895.000, outside the expected 1 to 2");
    }

    @Test
    void anOutputReplacesOnlyWhatWeWroteAndNobodyChanged() throws IOException {
        Path file = folder.resolve("scan.csv");
        Run.of("scan", ExampleProject.folder(), "--top", 1, "--out", file);
        assertThat(Run.of("scan", ExampleProject.folder(), "--out", file).err()).doesNotContain("earlier");
        Files.writeString(file, "my verdicts", StandardOpenOption.APPEND);

        Run run = Run.of("scan", ExampleProject.folder(), "--out", file);

        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("kept as " + folder.resolve("earlier-scan.csv"));
        assertThat(folder.resolve("earlier-scan.csv")).content().endsWith("my verdicts");
        assertThat(file).content().doesNotContain("my verdicts");
    }

    @Test
    void anExperimentInCapitalsGivesTheSameScores() throws IOException {
        String text = """
   dataset: supplements
   systems: [local, window]
   splits: [within-project]
   measures: [f1]
   baseline: local
   paper: {local f1: 0.5}
   show: [{table: F, where: f1, across: system}]
   """;
        for (String spelt : List.of(text, text.toUpperCase(Locale.ROOT))) {
            Path file = Files.writeString(folder.resolve("mine.yaml"), spelt);
            assertThat(Run.of("run", file, "--out", folder.resolve(spelt.equals(text) ? "small" : "large"))
                            .status())
                    .isZero();
        }
        assertThat(folder.resolve("large/summary.csv")).hasSameBinaryContentAs(folder.resolve("small/summary.csv"));
    }
}
